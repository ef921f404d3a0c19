import { MINUTE } from '../../model/time.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { settingsOf } from '../servers/settings.js';

/** The cool-downs that a server can choose from, in minutes. */
export const PING_COOL_DOWNS = [10, 30, 60, 180, 720] as const;

/** The role to ping for a new wait, if its cool-down is over. That starts the next. */
export function claimRolePing(play: PlayContext, actor: Actor): string | null {
  const { playRoleId, playPingMinutes } = settingsOf(play, actor);
  if (!actor.isInstalled || playRoleId === null) return null;
  const { servers } = play.store;
  const now = play.time.wall();
  if (now < (servers.rolePingedAt(actor.scopeId) ?? Number.NEGATIVE_INFINITY) + playPingMinutes * MINUTE) return null;
  commit(play, () => servers.setRolePingedAt(actor.scopeId, now));
  return playRoleId;
}

/** For a ping that nobody got. */
export function releaseRolePing(play: PlayContext, { scopeId }: Actor): void {
  commit(play, () => play.store.servers.setRolePingedAt(scopeId, null));
}
