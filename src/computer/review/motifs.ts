import { bit, count, has, mapSet, type PointSet, setOf } from '../../engine/bits.js';
import { millPoints } from '../../engine/board.js';
import { type Game, outcomeOf } from '../../engine/game.js';
import { fromOf, type Move, toOf } from '../../engine/move.js';
import { emptyPoints, legalMoves, positionAfter } from '../../engine/moves.js';
import { type Color, handOf, opposite, type Position, piecesOf } from '../../engine/position.js';
import type { Rules } from '../../engine/variant.js';
import type { Motif } from '../../model/review.js';

// Each of these compares two lines from one position, and finds what a side gets in the first that it lacks in the other.

export interface Finding {
  readonly motif: Motif;
  /** How many plies of the line show it. */
  readonly plies: number;
}

export function findBlockade(line: Game, other: Game, side: Color): Finding | undefined {
  const outcome = outcomeOf(line);
  if (outcome?.rule !== 'blocked' || outcome.winner !== side || outcomeOf(other)?.winner === side) return undefined;
  const plies = line.moves.length;
  return { motif: { kind: 'blockade', points: line.positions[plies].own }, plies };
}

/** The first mill that comes sooner than its counterpart, if the side also ends up with more of them to the good. */
export function findGain(line: Game, other: Game, side: Color): Finding | undefined {
  const balance = (game: Game): number => millPlies(game, side).length - millPlies(game, opposite(side)).length;
  const winsOnlyHere = outcomeOf(line)?.winner === side && outcomeOf(other)?.winner !== side;
  return winsOnlyHere || balance(line) > balance(other) ? findMill(line, other, side) : undefined;
}

/** The first mill that comes sooner than its counterpart. */
export function findMill(line: Game, other: Game, side: Color): Finding | undefined {
  const [mills, others] = [millPlies(line, side), millPlies(other, side)];
  const ply = mills.find((at, index) => at < (others[index] ?? Number.POSITIVE_INFINITY));
  if (ply === undefined) return undefined;
  const { rules, moves, positions } = line;
  const [from, to] = [fromOf(moves[ply]), toOf(moves[ply])];
  const swingsBack = mills.includes(ply + 2) && fromOf(moves[ply + 2]) === to && toOf(moves[ply + 2]) === from;
  if (swingsBack) return { motif: { kind: 'runningMill', points: bit(from) | bit(to) }, plies: ply + 3 };

  // A mill at the first chance is not the fruit of a threat that the line shows.
  const threat = ply >= 2 ? threatIn(rules, positions[ply - 1], bit(to)) : undefined;
  return { motif: threat ?? { kind: 'mill', points: bit(to) }, plies: ply + 1 };
}

/** More of the other side's pieces end up unable to move, and some of them could before. */
export function findShutIn(line: Game, other: Game, side: Color): Finding | undefined {
  const shutIn = (position: Position): PointSet => shutInPieces(line.rules, position, opposite(side));
  const points = shutIn(line.positions[line.moves.length]);
  const isNew = (points & ~shutIn(line.positions[0])) !== 0;
  if (!isNew || count(points) <= count(shutIn(other.positions[other.moves.length]))) return undefined;
  const plies = 1 + line.positions.findLastIndex((position) => (shutIn(position) & points) !== points);
  return { motif: { kind: 'shutIn', points }, plies };
}

/** What keeps the side to move from stopping a mill, which is then closed at `closedAt`, if anything does. */
function threatIn(rules: Rules, position: Position, closedAt: PointSet): Motif | undefined {
  const allowsMill = (reply: Move): boolean => closingPoints(rules, positionAfter(rules, position, reply)) !== 0;
  if (!legalMoves(rules, position).every(allowsMill)) return undefined;
  const threats = closingPoints(rules, passed(position));
  if (count(threats) > 1) return { kind: 'doubleThreat', points: threats };
  return { kind: threats === 0 ? 'givesWay' : 'unstoppableMill', points: closedAt };
}

function passed({ turn, own, foe, ownHand, foeHand, ownBan, foeBan, quiet }: Position): Position {
  const hands = { ownHand: foeHand, foeHand: ownHand };
  return { turn: opposite(turn), own: foe, foe: own, ...hands, ownBan: foeBan, foeBan: ownBan, quiet };
}

function closesMill({ board }: Rules, { own }: Position, move: Move): boolean {
  return has(millPoints(board, own & ~bit(fromOf(move))), toOf(move));
}

function closingPoints(rules: Rules, position: Position): PointSet {
  const closing = legalMoves(rules, position).filter((move) => closesMill(rules, position, move));
  return setOf(closing.map(toOf));
}

function millPlies({ rules, moves, positions }: Game, side: Color): number[] {
  return [...moves.keys()].filter(
    (ply) => positions[ply].turn === side && closesMill(rules, positions[ply], moves[ply]),
  );
}

function shutInPieces(rules: Rules, position: Position, color: Color): PointSet {
  const pieces = piecesOf(position, color);
  if (rules.flying && count(pieces) + handOf(position, color) <= 3) return 0;
  const empty = emptyPoints(rules, position);
  const { neighbours } = rules.board;
  // A piece that only its own side surrounds has not been shut in by anybody.
  return pieces & ~mapSet(neighbours, empty) & mapSet(neighbours, piecesOf(position, opposite(color)));
}
