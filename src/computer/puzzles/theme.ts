import { bit, has, mapSet, NO_POINT } from '../../engine/bits.js';
import { millPoints } from '../../engine/board.js';
import { type Game, outcomeOf } from '../../engine/game.js';
import { fromOf, type Move, takes, toOf } from '../../engine/move.js';
import { legalMoves, positionAfter } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import type { Rules } from '../../engine/variant.js';
import type { PuzzleTheme } from '../../model/puzzle.js';

/** What happens in a solution played to its end. Where several things do, the rarest names it. */
export function puzzleThemeOf(game: Game): PuzzleTheme | undefined {
  const { rules, moves, positions } = game;
  const solverEver = (does: typeof flies): boolean =>
    moves.some((move, ply) => ply % 2 === 0 && does(rules, positions[ply], move));
  if (opensWithSacrifice(game)) return 'sacrifice';
  if (outcomeOf(game)?.rule === 'blocked') return 'blockade';
  if (solverEver(runsMill)) return 'runningMill';
  return solverEver(flies) ? 'flying' : undefined;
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

function flies({ board }: Rules, _position: Position, move: Move): boolean {
  return fromOf(move) !== NO_POINT && !has(mapSet(board.neighbours, bit(fromOf(move))), toOf(move));
}
