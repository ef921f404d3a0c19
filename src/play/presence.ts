import type { Match } from '../store/match.js';
import { type Club, transact } from './club.js';
import { save } from './progress.js';

/**
 * Takes Discord's word for which servers have the bot, and whether each is available. Clocks stand still in a server
 * that is in an outage or has removed the bot; only a removal starts the wait for its data's deletion.
 */
export function noteServers(club: Club, available: ReadonlyMap<string, boolean>, now: number): void {
  const { servers } = club.store;
  const known = servers.presences();
  const playTime = club.uptime.playTime(now);
  transact(club, () => {
    for (const id of new Set([...known.keys(), ...available.keys()])) {
      const before = known.get(id);
      const removedAt = available.has(id) ? null : (before?.removedAt ?? now);
      const cutOffAt = available.get(id) ? null : (before?.cutOffAt ?? playTime);
      if (removedAt === before?.removedAt && cutOffAt === before.cutOffAt) continue;
      servers.setPresence(id, { removedAt, cutOffAt });
      if (before?.cutOffAt && cutOffAt === null) resumeClocks(club, id, before.cutOffAt, playTime);
    }
  });
}

function resumeClocks(club: Club, realmId: string, stoppedAt: number, playTime: number): void {
  for (const id of club.store.matches.reachableIn(realmId)) {
    const match = club.store.matches.get(id) as Match;
    const since = playTime - Math.max(0, stoppedAt - match.clock.since);
    save(club, { ...match, clock: { ...match.clock, since } });
  }
}
