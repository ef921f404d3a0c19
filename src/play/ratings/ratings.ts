import { BLACK, type Color, opposite, WHITE } from '../../engine/position.js';
import { isCounted, resultFor, scoreOf } from '../../model/ending.js';
import { bothHaveMoved, type FinishedGame, type RatingChange } from '../../model/game.js';
import { isUser } from '../../model/players.js';
import {
  ALL_TIME,
  monthOf,
  type PastRating,
  type RatingBasis,
  type Season,
  type StoredRating,
} from '../../model/rating.js';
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
export function saveRating(store: Store, stored: Omit<StoredRating, 'agesAt'>, now: number): number | undefined {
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

export function isRated(game: FinishedGame): boolean {
  return game.rated && isCounted(game.ending);
}

export function storedRating(
  store: Store,
  ladderId: number,
  game: FinishedGame,
  color: Color,
): StoredRating | undefined {
  return store.ladders.ratingsOf(game.seats[color], ladderId).find(({ variant }) => variant === game.rules.variant);
}

/** All time, and the month in which the game ended. */
export function seasonsOf(ladderId: number, { rules }: FinishedGame, endedAt: number): Season[] {
  return [ALL_TIME, monthOf(endedAt)].map((season) => ({ ladderId, variant: rules.variant, season }));
}

export function presentBasis(store: Store, game: FinishedGame): RatingBasis {
  const ladderId = store.ladders.open(game.scopeId);
  const priorOf = (color: Color): PastRating | null => {
    const stored = storedRating(store, ladderId, game, color);
    if (!stored) return null;
    const { rating, deviation, volatility, playedAt } = stored;
    return { rating, deviation, volatility, playedAt };
  };
  return { ladderId, priors: [priorOf(WHITE), priorOf(BLACK)] };
}

export function ratingAfter({ priors }: RatingBasis, color: Color, winner: Color | null, endedAt: number): Glicko {
  const before = priors.map((prior) => ratingAt(prior ?? undefined, endedAt));
  return rate(before[color], [{ opponent: before[opposite(color)], score: scoreOf(resultFor(color, winner)) }]);
}

/** Whether nothing has moved a rating since it stood there. */
export function standsAt(stored: PastRating, { rating, deviation, playedAt }: PastRating): boolean {
  return stored.rating === rating && stored.deviation === deviation && stored.playedAt === playedAt;
}

/** A chart ends at the present rating. */
export function withLatest(history: readonly number[], rating: number): number[] {
  return [...history.slice(0, -1), Math.round(rating)];
}

export function rateGame(store: Store, game: FinishedGame, now: number): void {
  if (!game.rated || !(isRated(game) || bothHaveMoved(game))) return;
  // It is kept also where there is no result, since an arbiter may yet set one.
  const basis = presentBasis(store, game);
  store.games.setRatingBasis(game.id, basis);
  if (isRated(game)) applyResult(store, game, basis, now, now);
}

/** Rates a result as of the game's end. A rating that has moved since then gains or loses as much as it would have. */
export function applyResult(store: Store, game: FinishedGame, basis: RatingBasis, endedAt: number, now: number): void {
  const { ladderId, priors } = basis;
  const { winner } = game.ending;
  const [allTime, month] = seasonsOf(ladderId, game, endedAt);
  const isBeyondMonth = basis.isBeyondMonth || hasUsedUpMonth(store, month, game);

  const credit = (color: Color, after: Glicko): number | undefined => {
    const userId = game.seats[color];
    const result = resultFor(color, winner);
    for (const season of isBeyondMonth ? [allTime] : [allTime, month]) {
      store.pairings.addGame(season, userId, game.seats[opposite(color)], result.wins);
    }
    store.ladders.addResult(allTime, userId, result);
    // A month is scored in half points, so that its scores are whole numbers too.
    if (!isBeyondMonth)
      store.ladders.setScore(month, userId, 2 * scoreOf(store.ladders.addResult(month, userId, result)));
    const moved = movedTo(storedRating(store, ladderId, game, color), priors[color], after, endedAt);
    return saveRating(store, { userId, ladderId, variant: game.rules.variant, ...moved }, now);
  };
  const rateSide = (color: Color): RatingChange => {
    const after = ratingAfter(basis, color, winner, endedAt);
    return {
      before: Math.round((priors[color] ?? UNRATED).rating),
      after: Math.round(after.rating),
      provisional: isProvisional(marginOf(after)),
      cappedAt: isUser(game.seats[color]) ? credit(color, after) : undefined,
      isBeyondMonth,
    };
  };
  store.games.setRatingChanges(game.id, [rateSide(WHITE), rateSide(BLACK)]);
}

function movedTo(
  stored: StoredRating | undefined,
  prior: PastRating | null,
  after: Glicko,
  endedAt: number,
): PastRating & Pick<StoredRating, 'history'> {
  const isUnmoved = stored && prior ? standsAt(stored, prior) : !stored && !prior;
  const rating = isUnmoved ? after.rating : (stored ?? UNRATED).rating + after.rating - (prior ?? UNRATED).rating;
  if (stored && !isUnmoved) return { ...stored, rating, history: withLatest(stored.history, rating) };
  const history = [...(stored?.history ?? [UNRATED.rating]), Math.round(rating)].slice(-CHART_LENGTH);
  return { ...after, rating, playedAt: endedAt, history };
}

/** Lowers the scores of players whose deviation has grown since it was last looked at. */
export function ageRatings(store: Store, now: number, limit: number): void {
  for (const stored of store.ladders.ratingsToAge(now, limit)) saveRating(store, stored, now);
}
