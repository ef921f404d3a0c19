import { bothHaveMoved, type SeatedGame } from '../../model/game.js';
import { monthOf, type Season } from '../../model/rating.js';
import type { Store } from '../../store/store.js';

// Thrown games look like any others, so these limit what any one opponent can be worth on a leaderboard.

export const MONTHLY_GAMES_PER_PAIR = 5;
/** Below a good record against several, but high enough that two friends do not both reach it and tie. */
export const BASE_CAP = 1400;
export const CAP_PER_WIN = 20;

/** The highest all-time score open to a player. */
export function scoreCap({ pairings }: Store, allTime: Season, userId: string): number {
  return BASE_CAP + CAP_PER_WIN * pairings.otherWins(allTime, userId);
}

export function hasUsedUpMonth({ pairings }: Store, month: Season, { seats }: SeatedGame): boolean {
  return pairings.gamesBetween(month, ...seats) >= MONTHLY_GAMES_PER_PAIR;
}

/** Whether a game's board says that it does not count for the month: only at the start, and at the end. */
export function isBeyondMonth(store: Store, game: SeatedGame, now: number): boolean {
  if (game.ending) return game.ratingChanges?.[0].isBeyondMonth ?? false;
  if (!game.rated || bothHaveMoved(game)) return false;
  const ladderId = store.ladders.idOf(game.scopeId);
  if (ladderId === undefined) return false;
  return hasUsedUpMonth(store, { ladderId, variant: game.rules.variant, season: monthOf(now) }, game);
}
