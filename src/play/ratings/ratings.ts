import { BLACK, type Color, opposite, WHITE } from '../../engine/position.js';
import { hasResult, resultFor, scoreOf } from '../../model/ending.js';
import type { FinishedGame, RatingChange } from '../../model/game.js';
import { ALL_TIME, type StoredRating } from '../../model/rating.js';
import { DAY } from '../../model/time.js';
import type { Store } from '../../store/store.js';
import { type Glicko, idle, rate, UNRATED } from './glicko.js';

/** Idle time widens the deviation by one Glicko-2 period for each of these. */
const RATING_PERIOD = 5 * DAY;
const PROVISIONAL_MARGIN = 220;
const CHART_LENGTH = 100;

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

export function rateGame(store: Store, game: FinishedGame, now: number): void {
  if (!game.rated || !hasResult(game.ending)) return;
  const ladderId = store.ladders.open(game.scopeId);
  const { variant } = game.rules;
  const stored = game.seats.map((id) => store.ladders.ratingsOf(id, ladderId).find((row) => row.variant === variant));
  const before = stored.map((rating) => ratingAt(rating, now));

  const rateSide = (color: Color): RatingChange => {
    const userId = game.seats[color];
    const result = resultFor(color, game.ending.winner);
    const after = rate(before[color], [{ opponent: before[opposite(color)], score: scoreOf(result) }]);
    const history = [...(stored[color]?.history ?? [UNRATED.rating]), Math.round(after.rating)].slice(-CHART_LENGTH);
    store.ladders.addResult({ ladderId, variant, season: ALL_TIME }, userId, result);
    saveRating(store, { userId, ladderId, variant, ...after, playedAt: now, history }, now);

    // A month is scored in half points, so that its scores are whole numbers too.
    const month = { ladderId, variant, season: monthOf(now) };
    store.ladders.setScore(month, userId, 2 * scoreOf(store.ladders.addResult(month, userId, result)));
    return {
      before: Math.round(before[color].rating),
      after: Math.round(after.rating),
      provisional: isProvisional(marginOf(after)),
    };
  };
  store.games.setRatingChanges(game.id, [rateSide(WHITE), rateSide(BLACK)]);
}

/** Lowers the scores of players whose deviation has grown since it was last looked at. */
export function ageRatings(store: Store, now: number, limit: number): void {
  for (const stored of store.ladders.ratingsToAge(now, limit)) saveRating(store, stored, now);
}
