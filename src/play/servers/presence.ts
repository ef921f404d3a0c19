import type { Presence, Server } from '../../model/server.js';
import { DAY } from '../../model/time.js';
import { boardOf, suspendBoard } from '../boards/owed.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { readableGames } from '../damage.js';

const KEPT_AFTER_REMOVAL = 90 * DAY;
const OPENING_ROWS_A_GAME = 10;

/**
 * Takes Discord's word for which servers have the bot user, and whether each is available. Only a server that had the
 * bot can have removed it, and only that starts the wait for its data's deletion.
 */
export function noteServers(play: PlayContext, available: ReadonlyMap<string, boolean>): void {
  const { servers } = play.store;
  const known = servers.presences();
  commit(play, () => {
    for (const id of new Set([...known.keys(), ...available.keys()])) {
      const before = known.get(id) ?? 'absent';
      const presence: Presence = available.get(id) ? 'member' : available.has(id) ? 'outage' : 'absent';
      if (presence === before) continue;
      servers.setPresence(id, presence, presence === 'absent' ? play.time.wall() : null);
      if (before === 'member') suspendGames(play, id);
    }
  });
}

function suspendGames(play: PlayContext, scopeId: string): void {
  for (const game of readableGames(play, play.store.games.runningIn(scopeId))) {
    const board = boardOf(play, game.id);
    if (board && game.clock) suspendBoard(play, game, board);
  }
}

export function serverOf(play: PlayContext, scopeId: string): Server {
  return play.store.servers.get(scopeId);
}

/** A server that uses the commands has not left, with or without the bot user. */
export function noteServerInUse(play: PlayContext, { scopeId, isInstalled, communityLocale }: Actor): void {
  const { servers } = play.store;
  if (!isInstalled) return;
  const { removedAt, locale } = servers.get(scopeId);
  if (removedAt !== null) commit(play, () => servers.setPresence(scopeId, 'absent', null));
  if (locale !== communityLocale) commit(play, () => servers.setLocale(scopeId, communityLocale));
}

/**
 * Deletes up to `limit` rows of each kind from a server that left long ago, and the server once nothing else is left.
 * What users have played there since, through their own installations, is theirs and stays.
 */
export function purgeRemovedServer({ store, time }: PlayContext, limit: number): void {
  const server = store.servers.removedBefore(time.wall() - KEPT_AFTER_REMOVAL);
  if (!server) return;
  for (const { id } of store.seasons.laddersOf(server.id)) store.seasons.retire(id);
  store.trophies.removeAllIn(server.id);
  store.roleGrants.removeAllIn(server.id);
  store.news.remove(server.id);
  store.announcements.removeAllIn(server.id);
  store.rulings.removeAllIn(server.id);
  store.hiddenMarks.removeAllIn(server.id);
  if (store.openings.removeSomeIn(server.id, OPENING_ROWS_A_GAME * limit)) return;
  if (store.tournaments.removeOneIn(server.id)) return;
  if (store.numbers.removeUpTo(server.id, server.removedAt, limit) === limit) return;
  if (store.members.removeIdle(server.id, limit) < limit) store.servers.remove(server.id);
}
