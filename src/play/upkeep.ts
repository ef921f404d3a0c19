import { monthOf } from '../model/rating.js';
import { DAY } from '../model/time.js';
import { ANALYSIS_KEPT_FOR } from './analysis/boards.js';
import { commit, type PlayContext } from './context.js';
import { ageRatings } from './ratings/ratings.js';
import { PUZZLE_POST_DAYS } from './seasons/puzzlePost.js';
import { purgeRemovedServer } from './servers/presence.js';
import { dayOf } from './training/streak.js';

/** Rows handled in one go, so that upkeep never holds up a move for long. */
const BATCH = 100;
/** Long enough for its Rematch button to be of use. */
const KEPT_WITHOUT_MOVES = 7 * DAY;

/** One small step of everything that grows old. */
export function tidyUp(play: PlayContext): void {
  const { store } = play;
  const now = play.time.wall();
  commit(play, () => {
    store.challenges.removeExpired(now);
    store.analyses.removeUnusedSince(now - ANALYSIS_KEPT_FOR, BATCH);
    store.announcements.removeExpired(now, BATCH);
    store.numbers.removeWithoutMoves(now - KEPT_WITHOUT_MOVES, BATCH);
    store.ladders.stopAgeingArchived(now, BATCH);
    ageRatings(store, now, BATCH);
    store.strikes.removeExpired(now, BATCH);
    store.pairings.removeMonthsBefore(monthOf(now), BATCH);
    store.news.removeSolversBefore(dayOf(now) - PUZZLE_POST_DAYS, BATCH);
    store.erasures.sweep(now, BATCH);
    store.ladders.purgeRetired(BATCH);
    purgeRemovedServer(play, BATCH);
  });
}
