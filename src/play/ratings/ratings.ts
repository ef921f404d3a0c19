import { BLACK, type Color, opposite, WHITE } from '../../engine/position.js';
import { hasResult, resultFor, scoreOf } from '../../model/ending.js';
import type { FinishedGame, RatingChange } from '../../model/game.js';
import { ALL_TIME, monthOf, type StoredRating } from '../../model/rating.js';
import { DAY } from '../../model/time.js';
import type { Store } from '../../store/store.js';
import { type Glicko, idle, rate, UNRATED } from './glicko.js';
import { hasUsedUpMonth, scoreCap } from './onePartner.js';

/** Idle time widens the deviation by one Glicko-2 period for each of these. */
const RATING_PERIOD = 5 * DAY;
const PROVISIONAL_MARGIN = 220;
const CHART_LENGTH = 100;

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

export function ratingAt(stored: (Glicko & { playedAt: number }) | undefined, now: number): Glicko {
  return stored ? idle(stored, idlePeriods(stored, now)) : UNRATED;
}

/** Saves a rating, with the leaderboard score that it earns at this moment. Gives that score if it is capped. */
function saveRating(store: Store, stored: Omit<StoredRating, 'agesAt'>, now: number): number | undefined {
  const periods = idlePeriods(stored, now);
  const current = idle(stored, periods);
  const agesAt = current.deviation < UNRATED.deviation ? stored.playedAt + (periods + 1) * RATING_PERIOD : null;
  store.ladders.saveRating({ ...stored, agesAt });
  const { ladderId, variant, userId } = stored;
  const allTime = { ladderId, variant, season: ALL_TIME };
  const [earned, cap] = [Math.round(current.rating) - marginOf(current), scoreCap(store, allTime, userId)];
  store.ladders.setScore(allTime, userId, Math.min(earned, cap));
  return earned > cap ? cap : undefined;
}

export function rateGame(store: Store, game: FinishedGame, now: number): void {
  if (!game.rated || !hasResult(game.ending)) return;
  const ladderId = store.ladders.open(game.scopeId);
  const { variant } = game.rules;
  const stored = game.seats.map((id) => store.ladders.ratingsOf(id, ladderId).find((row) => row.variant === variant));
  const before = stored.map((rating) => ratingAt(rating, now));
  const [allTime, month] = [ALL_TIME, monthOf(now)].map((season) => ({ ladderId, variant, season }));
  const isBeyondMonth = hasUsedUpMonth(store, month, game);

  const rateSide = (color: Color): RatingChange => {
    const userId = game.seats[color];
    const result = resultFor(color, game.ending.winner);
    const after = rate(before[color], [{ opponent: before[opposite(color)], score: scoreOf(result) }]);
    const history = [...(stored[color]?.history ?? [UNRATED.rating]), Math.round(after.rating)].slice(-CHART_LENGTH);
    for (const season of [allTime, month]) {
      store.pairings.addGame(season, userId, game.seats[opposite(color)], result.wins);
    }
    store.ladders.addResult(allTime, userId, result);
    const cappedAt = saveRating(store, { userId, ladderId, variant, ...after, playedAt: now, history }, now);

    // A month is scored in half points, so that its scores are whole numbers too.
    if (!isBeyondMonth)
      store.ladders.setScore(month, userId, 2 * scoreOf(store.ladders.addResult(month, userId, result)));
    return {
      before: Math.round(before[color].rating),
      after: Math.round(after.rating),
      provisional: isProvisional(marginOf(after)),
      cappedAt,
      isBeyondMonth,
    };
  };
  store.games.setRatingChanges(game.id, [rateSide(WHITE), rateSide(BLACK)]);
}

/** Lowers the scores of players whose deviation has grown since it was last looked at. */
export function ageRatings(store: Store, now: number, limit: number): void {
  for (const stored of store.ladders.ratingsToAge(now, limit)) saveRating(store, stored, now);
}
