import { NO_POINT } from '../engine/bits.js';
import { type Move, NO_MOVE, removalOf } from '../engine/move.js';
import type { Color } from '../engine/position.js';

// What has refuted other moves so far in this search, by colour and by a move's origin and destination.
const STEPS = 1024;
const MAX_MERIT = 1024;
const merits = new Int16Array(2 * STEPS);
const removalMerits = new Int16Array(2 * 32);
const refutations = new Uint16Array(2 * STEPS);

export function resetOrdering(): void {
  merits.fill(0);
  removalMerits.fill(0);
  refutations.fill(NO_MOVE);
}

function stepOf(turn: Color, move: Move): number {
  return turn * STEPS + (move & (STEPS - 1));
}

/** Higher for a move that is likelier to be the best answer to `previous`. */
export function orderingScoreOf(turn: Color, move: Move, previous: Move): number {
  const merit = merits[stepOf(turn, move)] + (refutations[stepOf(turn, previous)] === move ? MAX_MERIT : 0);
  const removal = removalOf(move);
  return removal === NO_POINT ? merit : merit + 2 * MAX_MERIT + removalMerits[32 * turn + removal];
}

function nudge(table: Int16Array, index: number, change: number): void {
  table[index] += change - (((table[index] * Math.abs(change)) / MAX_MERIT) | 0);
}

/** Credits the move at `last`, which refuted `previous`, and debits those from `start` that failed to. */
export function learnRefutation(
  turn: Color,
  previous: Move,
  depth: number,
  moves: Uint16Array,
  start: number,
  last: number,
): void {
  const credit = Math.min(256, 8 * depth * depth);
  refutations[stepOf(turn, previous)] = moves[last];
  for (let index = start; index <= last; index++) {
    const change = index === last ? credit : -credit;
    const removal = removalOf(moves[index]);
    if (removal === NO_POINT) nudge(merits, stepOf(turn, moves[index]), change);
    else nudge(removalMerits, 32 * turn + removal, change);
  }
}

/** Swaps the move with the highest rank into `first`. Most nodes end after a move or two, so sorting would be waste. */
export function bringBestForward(moves: Uint16Array, ranks: Int32Array, first: number, end: number): Move {
  let best = first;
  for (let index = first + 1; index < end; index++) if (ranks[index] > ranks[best]) best = index;
  const move = moves[best];
  const rank = ranks[best];
  moves[best] = moves[first];
  ranks[best] = ranks[first];
  moves[first] = move;
  ranks[first] = rank;
  return move;
}
