import type { Settings } from '../store/servers.js';
import { type Actor, type Club, transact } from './club.js';
import { refuse } from './problem.js';

export type { Settings };

export function settingsOf(club: Club, actor: Actor): Settings {
  return club.store.servers.settingsOf(actor.realmId);
}

/** A thread counts as the channel that holds it. */
export function isAllowedChannel(club: Club, actor: Actor): boolean {
  const { channels } = settingsOf(club, actor);
  return (
    !actor.atHome || channels.length === 0 || channels.some((id) => id === actor.channelId || id === actor.parentId)
  );
}

export function requireAllowedChannel(club: Club, actor: Actor): void {
  if (!isAllowedChannel(club, actor)) refuse({ reason: 'wrongChannel', channels: settingsOf(club, actor).channels });
}

export function changeSettings(club: Club, actor: Actor, change: Partial<Settings>): void {
  transact(club, () => club.store.servers.changeSettings(actor.realmId, change));
}

export function setHidden(club: Club, { realmId }: Actor, userId: string, hidden: boolean): void {
  const { members, ladders } = club.store;
  if (!members.get(userId, realmId)) refuse('notRanked');
  transact(club, () => {
    members.setHidden(userId, realmId, hidden);
    ladders.setHidden(ladders.open(realmId), userId, hidden);
  });
}

/** As many as fit the settings page. */
const HIDDEN_LISTED = 20;

export function hiddenNames(club: Club, actor: Actor): string[] {
  return club.store.members.hiddenIn(actor.realmId, HIDDEN_LISTED);
}

/** Every rating in the server starts afresh. The games stay. */
export function resetLeaderboard(club: Club, actor: Actor): void {
  transact(club, () => club.store.ladders.retire(actor.realmId));
}
