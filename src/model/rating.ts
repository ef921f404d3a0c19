import type { VariantId } from '../engine/variant.js';
import type { Pair, Results } from './players.js';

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

export type PastRating = Pick<StoredRating, 'rating' | 'deviation' | 'volatility' | 'playedAt'>;

/** What a game is rated from. It is kept, so that an arbiter's ruling can undo the rating or do it again. */
export interface RatingBasis {
  readonly ladderId: number;
  /** `null` before a player's first game. */
  readonly priors: Pair<PastRating | null>;
  /** Set once a ruling has taken back a result that did not count for its month. */
  readonly isBeyondMonth?: boolean;
}

export function gamesIn(results: Results | undefined): number {
  return results ? results.wins + results.draws + results.losses : 0;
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

/** The first moment after it. */
export function endOfMonth(month: string): number {
  const start = new Date(month);
  return start.setUTCMonth(start.getUTCMonth() + 1);
}

export function monthBefore(month: string): string {
  return monthOf(Date.parse(month) - 1);
}

/** A server's ratings and standings, from one reset to the next. */
export interface Ladder {
  readonly id: number;
  /** `null` while it is in use. */
  readonly archivedAt: number | null;
}

export interface Archive extends Ladder {
  readonly archivedAt: number;
}

export interface Champion {
  readonly userId: string;
  readonly name: string;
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
