import { type Actor, commit, type PlayContext } from '../context.js';
import { readableGames } from '../damage.js';
import { forfeitGame } from '../games/finish.js';
import { requireSeat } from '../games/guards.js';
import { leaveAllTournaments } from '../tournaments/entries.js';
import { keepRemains } from './remains.js';

/** Forfeits the actor's running games, then forgets the actor. */
export function erase(play: PlayContext, actor: Actor): void {
  const { store } = play;
  const { userId } = actor;
  commit(play, () => {
    leaveAllTournaments(play, userId);
    const running = store.members.everywhere(userId).flatMap(({ scopeId }) => store.listings.running(userId, scopeId));
    const ids = running.map(({ id }) => id);
    for (const game of readableGames(play, ids)) forfeitGame(play, game, requireSeat(game, actor));
    store.entrants.forget(userId);
    store.tournaments.forget(userId);
    keepRemains(store, userId, play.time.wall());
    store.rulings.forget(userId);
    store.analyses.forget(userId);
    store.puzzleRatings.forget(userId);
    const { personalData, challenges, ladders, pairings, members, players } = store;
    for (const part of [personalData, challenges, ladders, pairings, members, players]) {
      part.forget(userId);
    }
  });
  store.flushLog();
}
