import type { Move } from '../engine/move.js';

export interface Review {
  /** From 0 to 1 for each position, a draw counting half. */
  readonly whiteChances: number[];
  /** In percent: White, then Black. */
  readonly accuracy: [number, number];
  /** At most four, in the order of the game. */
  readonly moments: Moment[];
}

export interface Moment {
  /** The index of the move that was played. */
  readonly ply: number;
  readonly better: Move;
  readonly reason: Reason;
}

/** `moves` counts the winner's moves, and is proven: the win takes at most that many. */
export type Reason =
  | { readonly kind: 'missedWin'; readonly moves: number }
  | { readonly kind: 'allowsWin'; readonly moves: number }
  | { readonly kind: 'missedMill' }
  | { readonly kind: 'allowsMill' }
  | { readonly kind: 'losesMobility' }
  | { readonly kind: 'worse' };
