import { NO_POINT, type Point } from './bits.js';

/** One whole turn, packed into 15 bits: destination, origin (`NO_POINT` to place) and removal (or `NO_POINT`). */
export type Move = number;

export function makeMove(from: Point, to: Point, removal: Point = NO_POINT): Move {
  return to | (from << 5) | (removal << 10);
}

export function toOf(move: Move): Point {
  return move & 31;
}

export function fromOf(move: Move): Point {
  return (move >> 5) & 31;
}

export function removalOf(move: Move): Point {
  return move >> 10;
}

export function takes(move: Move): boolean {
  return removalOf(move) !== NO_POINT;
}

export const NO_MOVE: Move = makeMove(NO_POINT, NO_POINT);
