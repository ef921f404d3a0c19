import { BLACK, type Color, opposite, WHITE } from '../engine/position.js';
import { ALL_TIME, type StoredRating } from '../store/ladders.js';
import type { Match, Pair, RatingChange } from '../store/match.js';
import type { Results } from '../store/members.js';
import type { Store } from '../store/store.js';
import { type Glicko, idle, rate, UNRATED } from './glicko.js';
import { DAY } from './time.js';

/** Idle time widens the deviation by one Glicko-2 period for each of these. */
const RATING_PERIOD = 5 * DAY;
const PROVISIONAL_MARGIN = 220;
const CHART_LENGTH = 100;

export function resultFor(color: Color, winner: Color | null): Results {
  return { wins: Number(winner === color), draws: Number(winner === null), losses: Number(winner === opposite(color)) };
}

export function pointsOf({ wins, draws }: Results): number {
  return wins + draws / 2;
}

export function monthOf(time: number): string {
  return new Date(time).toISOString().slice(0, 7);
}

/** Twice the deviation: the true strength very likely lies within this of the rating. */
export function marginOf({ deviation }: Glicko): number {
  return Math.round(2 * deviation);
}

export function isProvisional(margin: number): boolean {
  return margin > PROVISIONAL_MARGIN;
}

function idlePeriods(stored: { playedAt: number }, now: number): number {
  return Math.max(0, Math.floor((now - stored.playedAt) / RATING_PERIOD));
}

export function ratingAt(stored: StoredRating | undefined, now: number): Glicko {
  return stored ? idle(stored, idlePeriods(stored, now)) : UNRATED;
}

/** Saves a rating, with the leaderboard score that it earns at this moment. */
function saveRating(store: Store, stored: Omit<StoredRating, 'agesAt'>, now: number): void {
  const periods = idlePeriods(stored, now);
  const current = idle(stored, periods);
  const agesAt = current.deviation < UNRATED.deviation ? stored.playedAt + (periods + 1) * RATING_PERIOD : null;
  store.ladders.saveRating({ ...stored, agesAt });
  const { ladderId, variant, userId } = stored;
  store.ladders.setScore(
    { ladderId, variant, season: ALL_TIME },
    userId,
    Math.round(current.rating) - marginOf(current),
  );
}

export function rateMatch(store: Store, match: Match, winner: Color | null, now: number): Pair<RatingChange> {
  const ladderId = store.ladders.open(match.realmId);
  const { variant } = match.game.rules;
  const stored = match.players.map((id) =>
    store.ladders.ratingsOf(id, ladderId).find((row) => row.variant === variant),
  );
  const before = stored.map((rating) => ratingAt(rating, now));

  const rateSide = (color: Color): RatingChange => {
    const userId = match.players[color];
    const result = resultFor(color, winner);
    const after = rate(before[color], [{ opponent: before[opposite(color)], score: pointsOf(result) }]);
    const history = [...(stored[color]?.history ?? [UNRATED.rating]), Math.round(after.rating)].slice(-CHART_LENGTH);
    store.ladders.addResult({ ladderId, variant, season: ALL_TIME }, userId, result);
    saveRating(store, { userId, ladderId, variant, ...after, playedAt: now, history }, now);

    // A month is scored in half points, so that its scores are whole numbers too.
    const month = { ladderId, variant, season: monthOf(now) };
    store.ladders.setScore(month, userId, 2 * pointsOf(store.ladders.addResult(month, userId, result)));
    return {
      before: Math.round(before[color].rating),
      after: Math.round(after.rating),
      provisional: isProvisional(marginOf(after)),
    };
  };
  return [rateSide(WHITE), rateSide(BLACK)];
}

/** Lowers the scores of players whose deviation has grown since it was last looked at. */
export function ageRatings(store: Store, now: number, limit: number): void {
  for (const stored of store.ladders.ratingsToAge(now, limit)) saveRating(store, stored, now);
}
