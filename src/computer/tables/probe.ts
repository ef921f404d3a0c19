import type { Position } from '../../engine/position.js';

/** The tables do not cover the position. */
export const UNKNOWN = -2;

/** Neither side can force a win. */
export const DRAWN = -1;

/** Exact results for one `Rules`. */
export interface Tables {
  /**
   * `UNKNOWN`, `DRAWN`, or the plies to the end with best play: odd if the side to move wins, even if it loses.
   * The move-count draw and earlier positions are ignored. It allocates nothing.
   */
  probe(position: Position): number;
}

export function isWin(result: number): boolean {
  return result > 0 && (result & 1) === 1;
}

export function isLoss(result: number): boolean {
  return result >= 0 && (result & 1) === 0;
}
