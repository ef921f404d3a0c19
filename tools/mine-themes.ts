import { bit, count, has, mapSet, NO_POINT } from '../src/engine/bits.js';
import { millPoints } from '../src/engine/board.js';
import { type Game, outcomeOf } from '../src/engine/game.js';
import { fromOf, type Move, takes, toOf } from '../src/engine/move.js';
import { legalMoves, mayFly, positionAfter } from '../src/engine/moves.js';
import type { Position } from '../src/engine/position.js';
import { passed, takingPoints } from '../src/engine/threats.js';
import type { Rules } from '../src/engine/variant.js';
import type { PuzzleLine, PuzzleTheme } from '../src/model/puzzle.js';

/** What happens in a line, if it has a name, and then the phase in which it begins. */
export function themesOf(game: Game, goal: PuzzleLine['goal']): PuzzleTheme[] {
  const motif = goal === 'draw' ? 'defence' : motifOf(game);
  const phase = phaseOf(game.rules, game.positions[0]);
  return motif ? [motif, phase] : [phase];
}

export function phaseOf(rules: Rules, position: Position): PuzzleTheme {
  if (position.ownHand > 0) return 'placing';
  return mayFly(rules, position) || mayFly(rules, passed(position)) ? 'flying' : 'sliding';
}

/** Where several things happen, the rarest names the line. */
function motifOf(game: Game): PuzzleTheme | undefined {
  const { rules, moves, positions } = game;
  const solverEver = (does: typeof flies): boolean =>
    moves.some((move, ply) => ply % 2 === 0 && does(rules, positions[ply], move));
  if (opensWithSacrifice(game)) return 'sacrifice';
  if (outcomeOf(game)?.rule === 'blocked') return 'blockade';
  if (solverEver(runsMill)) return 'runningMill';
  return solverEver(threatensTwice) ? 'doubleThreat' : undefined;
}

/** The first move takes nothing and loses a piece at once, though another move would have kept them all. */
function opensWithSacrifice({ rules, moves: [first, reply], positions: [start] }: Game): boolean {
  const keepsAll = (move: Move): boolean => !legalMoves(rules, positionAfter(rules, start, move)).some(takes);
  return !takes(first) && reply !== undefined && takes(reply) && legalMoves(rules, start).some(keepsAll);
}

/** A piece slides out of one mill and so closes another. */
function runsMill(rules: Rules, position: Position, move: Move): boolean {
  return takes(move) && has(millPoints(rules.board, position.own), fromOf(move)) && !flies(rules, position, move);
}

/** A move that takes nothing leaves mills to be closed on two points. */
function threatensTwice(rules: Rules, position: Position, move: Move): boolean {
  return !takes(move) && count(takingPoints(rules, passed(positionAfter(rules, position, move)))) > 1;
}

function flies({ board }: Rules, _position: Position, move: Move): boolean {
  return fromOf(move) !== NO_POINT && !has(mapSet(board.neighbours, bit(fromOf(move))), toOf(move));
}
