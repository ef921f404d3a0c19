import type { VariantId } from '../engine/variant.js';
import type { Results } from './players.js';

export interface RatingKey {
  readonly userId: string;
  readonly ladderId: number;
  readonly variant: VariantId;
}

export interface StoredRating extends RatingKey {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  readonly playedAt: number;
  readonly history: readonly number[];
  readonly agesAt: number | null;
}

/** One leaderboard. */
export interface Season {
  readonly ladderId: number;
  readonly variant: VariantId;
  /** `ALL_TIME`, or a month such as `2027-01`. */
  readonly season: string;
}

export const ALL_TIME = 'all';

export function monthOf(time: number): string {
  return new Date(time).toISOString().slice(0, 7);
}

export interface Standing extends Results, Pick<StoredRating, 'rating' | 'deviation' | 'volatility' | 'playedAt'> {
  readonly userId: string;
  readonly name: string;
  readonly score: number;
  /** Equal scores share a rank. */
  readonly rank: number;
}

/** The row that a page follows or precedes. Pages are found from a neighbour, so a deep one costs no more. */
export interface Anchor {
  readonly side: 'after' | 'before';
  readonly score: number;
  readonly userId: string;
}
