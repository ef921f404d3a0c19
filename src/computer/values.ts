import type { Move } from '../engine/move.js';
import { legalMoves, positionAfter } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/variant.js';

/** For the side to move, with best play, and with no draw by repetition or by the move count. */
export type Value = typeof WON | typeof DRAWN | typeof LOST;
export const WON = 1;
export const DRAWN = 0;
export const LOST = -1;

/** Exact values, or undefined where they are not known. */
export interface Values {
  valueOf(position: Position): Value | undefined;
  /** What each legal move is worth to the side that makes it. */
  valuesOfMoves(position: Position): Map<Move, Value> | undefined;
}

/** Undefined unless the position after every move has a value. */
export function valuesOfMovesBy(
  judge: Values['valueOf'],
  rules: Rules,
  position: Position,
): Map<Move, Value> | undefined {
  const values = new Map<Move, Value>();
  for (const move of legalMoves(rules, position)) {
    const value = judge(positionAfter(rules, position, move));
    if (value === undefined) return undefined;
    values.set(move, (0 - value) as Value);
  }
  return values;
}

/** The value of the position, and the moves that keep it. */
export function bestOf(values: ReadonlyMap<Move, Value>): { value: Value; moves: Move[] } {
  const value = Math.max(LOST, ...values.values()) as Value;
  return { value, moves: [...values.keys()].filter((move) => values.get(move) === value) };
}
