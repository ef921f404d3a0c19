import { BLACK, COLORS, type Color, opposite, WHITE } from '../../engine/position.js';
import { resultFor, scoreOf } from '../../model/ending.js';
import type { FinishedGame, RatingChange } from '../../model/game.js';
import { isUser, type Pair } from '../../model/players.js';
import { ALL_TIME, gamesIn, type RatingBasis } from '../../model/rating.js';
import type { RatingEffect } from '../../model/ruling.js';
import type { Store } from '../../store/store.js';
import { UNRATED } from './glicko.js';
import {
  applyResult,
  isRated,
  presentBasis,
  ratingAfter,
  saveRating,
  seasonsOf,
  standsAt,
  storedRating,
  withLatest,
} from './ratings.js';

/** Ladders are numbered from 1. */
const NO_LADDER = 0;

/** Takes back what a game did to ratings and standings, and rates its new result. Later games are not recomputed. */
export function rateAgain(store: Store, old: FinishedGame, changed: FinishedGame, now: number): RatingEffect {
  if (!old.ratingChanges && !isRated(changed)) return null;
  const { endedAt, basis: kept } = store.games.ratingRecordOf(old.id);
  const basis = kept ?? (old.ratingChanges ? recoverBasis(store, old, endedAt) : presentBasis(store, old));
  const isBeyondMonth = basis.isBeyondMonth || old.ratingChanges?.[WHITE].isBeyondMonth;
  store.games.setRatingBasis(old.id, { ...basis, isBeyondMonth });
  store.games.setRatingChanges(old.id, null);
  // After a reset the game belongs to an archive, if that is still kept. The new leaderboard never knew it.
  const ladder = store.seasons.laddersOf(old.scopeId).find(({ id }) => id === basis.ladderId);
  if (!ladder) return 'reset';
  const time = ladder.archivedAt ?? now;

  const ratingOf = (color: Color): number =>
    Math.round((storedRating(store, basis.ladderId, old, color) ?? UNRATED).rating);
  const from = COLORS.map(ratingOf);
  if (old.ratingChanges) for (const color of COLORS) takeBack(store, old, color, basis, !!kept, endedAt, time);
  if (isRated(changed)) applyResult(store, changed, { ...basis, isBeyondMonth }, endedAt, time);
  const effectOn = (color: Color): { from: number; to: number } | null =>
    isUser(old.seats[color]) ? { from: from[color], to: ratingOf(color) } : null;
  return ladder.archivedAt === null ? [effectOn(WHITE), effectOn(BLACK)] : 'reset';
}

/** `wasRatedFromBasis` is false for a game of the first release, of which only the rounded change is known. */
function takeBack(
  store: Store,
  game: FinishedGame,
  color: Color,
  basis: RatingBasis,
  wasRatedFromBasis: boolean,
  endedAt: number,
  now: number,
): void {
  const { ladders, pairings } = store;
  const stored = storedRating(store, basis.ladderId, game, color);
  const change = game.ratingChanges?.[color];
  if (!stored || !change) return;
  const { userId } = stored;
  const result = resultFor(color, game.ending.winner);
  const [allTime, month] = seasonsOf(basis.ladderId, game, endedAt);
  if (wasRatedFromBasis) {
    for (const season of change.isBeyondMonth ? [allTime] : [allTime, month]) {
      pairings.removeGame(season, userId, game.seats[opposite(color)], result.wins);
    }
  }
  const inMonth = change.isBeyondMonth ? undefined : ladders.removeResult(month, userId, result);
  if (inMonth) ladders.setScore(month, userId, 2 * scoreOf(inMonth));
  if (!ladders.removeResult(allTime, userId, result)) {
    ladders.removeRating(stored);
    return;
  }

  const prior = basis.priors[color];
  const after = wasRatedFromBasis ? ratingAfter(basis, color, game.ending.winner, endedAt) : undefined;
  if (prior && after && standsAt(stored, { ...after, playedAt: endedAt })) {
    saveRating(store, { ...stored, ...prior, history: withLatest(stored.history.slice(0, -1), prior.rating) }, now);
  } else {
    const rating = stored.rating - (after ? after.rating - (prior ?? UNRATED).rating : change.after - change.before);
    saveRating(store, { ...stored, rating, history: withLatest(stored.history, rating) }, now);
  }
}

/** The first release kept neither a game's ladder nor the deviations. The present ones stand in for those. */
function recoverBasis(store: Store, game: FinishedGame, endedAt: number): RatingBasis {
  // Its resets kept no archive, so only the oldest ladder can hold the game.
  const ladderIds = store.seasons.laddersOf(game.scopeId).map(({ id }) => id);
  const ladderId = ladderIds.at(-1) ?? NO_LADDER;
  const { variant } = game.rules;
  // The ladders hold a player's latest games, so this is among them if they hold as many as have been rated since.
  const gamesBefore = game.seats.map((userId) => {
    if (!isUser(userId)) return undefined;
    const held = ladderIds.map((id) =>
      gamesIn(store.ladders.resultsOf({ ladderId: id, variant, season: ALL_TIME }, userId)),
    );
    return held.reduce((sum, games) => sum + games, 0) - store.games.ratedSince(userId, game, endedAt);
  });
  const priorOf = (color: Color): RatingBasis['priors'][number] => {
    if (gamesBefore[color] === 0) return null;
    const { deviation, volatility } = storedRating(store, ladderId, game, color) ?? UNRATED;
    return {
      rating: (game.ratingChanges as Pair<RatingChange>)[color].before,
      deviation,
      volatility,
      playedAt: endedAt,
    };
  };
  const isOnLadder = gamesBefore.every((games = 0) => games >= 0);
  return { ladderId: isOnLadder ? ladderId : NO_LADDER, priors: [priorOf(WHITE), priorOf(BLACK)] };
}
