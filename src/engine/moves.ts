import { bit, count, lowest, mapSet, NO_POINT, type Point, type PointSet } from './bits.js';
import { millPoints } from './board.js';
import { fromOf, type Move, makeMove, NO_MOVE, removalOf, toOf } from './move.js';
import { makePosition, opposite, type Position, WHITE } from './position.js';
import type { Rules } from './variant.js';

/** More than any position has: room for one call of `generateMoves`. */
export const MAX_MOVES = 512;

export function emptyPoints(rules: Rules, position: Position): PointSet {
  return rules.board.all & ~(position.own | position.foe);
}

export function maySlide(rules: Rules, position: Position): boolean {
  return position.ownHand === 0 || rules.slidesWhilePlacing;
}

export function mayFly(rules: Rules, position: Position): boolean {
  return rules.flying && position.ownHand === 0 && count(position.own) === 3;
}

/** The enemy pieces that a mill may take: those outside mills, or any if there are none. */
export function removable(rules: Rules, position: Position): PointSet {
  if (rules.firstMillWins) return 0;
  return position.foe & ~millPoints(rules.board, position.foe) || position.foe;
}

/** Whether the last move won by a mill, or by leaving the side to move two pieces. */
export function isBeaten(rules: Rules, position: Position): boolean {
  if (rules.firstMillWins) return (millPoints(rules.board, position.foe) & position.foe) !== 0;
  return count(position.own) + position.ownHand < 3;
}

/** Writes every legal turn into `out` from `start`, and returns where they end. It allocates nothing. */
export function generateMoves(rules: Rules, position: Position, out: Uint16Array, start: number): number {
  if (isBeaten(rules, position)) return start;
  const { board } = rules;
  const { own, ownBan } = position;
  const empty = emptyPoints(rules, position);
  const closers = millPoints(board, own) & empty;
  const victims = closers === 0 ? 0 : removable(rules, position);
  let end = start;
  if (position.ownHand > 0) end = addMoves(out, end, NO_POINT, empty, closers, victims);
  if (!maySlide(rules, position)) return end;

  const flying = mayFly(rules, position);
  for (let movers = flying ? own : own & mapSet(board.neighbours, empty); movers !== 0; movers &= movers - 1) {
    const from = lowest(movers);
    let targets = flying ? empty : board.adjacent[from] & empty;
    // The moving piece cannot be its own partner in the mill.
    const closing = (targets & closers) === 0 ? 0 : millPoints(board, own ^ bit(from));
    if (from === fromOf(ownBan)) targets &= ~(closing & bit(toOf(ownBan)));
    end = addMoves(out, end, from, targets, closing, victims);
  }
  return end;
}

function addMoves(
  out: Uint16Array,
  start: number,
  from: Point,
  targets: PointSet,
  closing: PointSet,
  victims: PointSet,
): number {
  const taking = victims === 0 ? 0 : targets & closing;
  let end = start;
  for (let rest = taking; rest !== 0; rest &= rest - 1) {
    for (let left = victims; left !== 0; left &= left - 1) out[end++] = makeMove(from, lowest(rest), lowest(left));
  }
  const step = makeMove(from, 0);
  for (let rest = targets ^ taking; rest !== 0; rest &= rest - 1) out[end++] = step | lowest(rest);
  return end;
}

const scratch = new Uint16Array(MAX_MOVES);

export function legalMoves(rules: Rules, position: Position): Move[] {
  return Array.from(scratch.subarray(0, generateMoves(rules, position, scratch, 0)));
}

export function inShortEnding(rules: Rules, position: Position): boolean {
  return (
    rules.shortEnding && (count(position.own) + position.ownHand === 3 || count(position.foe) + position.foeHand === 3)
  );
}

/** Writes the position after a legal move into `next`, which must be another object. It allocates nothing. */
export function advance(rules: Rules, position: Position, move: Move, next: Position): void {
  const from = fromOf(move);
  const to = toOf(move);
  const removed = bit(removalOf(move));
  const placed = from === NO_POINT;
  const leftMill = rules.bansReturn && removed !== 0 && (millPoints(rules.board, position.own) & bit(from)) !== 0;
  next.turn = opposite(position.turn);
  next.own = position.foe ^ removed;
  next.foe = position.own ^ bit(from) ^ bit(to);
  next.ownHand = position.foeHand;
  next.foeHand = placed ? position.ownHand - 1 : position.ownHand;
  next.ownBan = position.foeBan;
  next.foeBan = leftMill ? makeMove(to, from) : NO_MOVE;
  next.quiet = removed !== 0 || (placed && !inShortEnding(rules, position)) ? 0 : position.quiet + 1;
}

export function positionAfter(rules: Rules, position: Position, move: Move): Position {
  const next = makePosition(WHITE, 0, 0, 0, 0);
  advance(rules, position, move, next);
  return next;
}
