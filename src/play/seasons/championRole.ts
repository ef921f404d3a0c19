import type { RoleGrant } from '../../model/news.js';
import { commit, type PlayContext } from '../context.js';
import { titlesOf } from './champions.js';

/** Owes this month's champions the role, and has it taken from whoever else had one from the bot. */
export function passRoleOn(play: PlayContext, scopeId: string, month: string, roleId: string | null): void {
  const { roleGrants } = play.store;
  const titles = roleId === null ? [] : titlesOf(play, scopeId, month);
  const userIds = titles.flatMap(({ champions }) => champions.map(({ userId }) => userId));
  for (const grant of roleGrants.allIn(scopeId)) {
    if (grant.roleId !== roleId || !userIds.includes(grant.userId)) roleGrants.set({ ...grant, month: null });
  }
  if (roleId !== null) for (const userId of userIds) roleGrants.set({ scopeId, userId, roleId, month });
}

export function grantOf(play: PlayContext, id: number): RoleGrant | undefined {
  return play.store.roleGrants.get(id);
}

export function grantsTo(play: PlayContext, userId: string): RoleGrant[] {
  return play.store.roleGrants.of(userId);
}

export function grantsIn(play: PlayContext, scopeId: string): RoleGrant[] {
  return play.store.roleGrants.allIn(scopeId);
}

export function dueGrants(play: PlayContext, after: number, limit: number): number[] {
  return play.store.roleGrants.due(after, limit);
}

export function noteGrantSettled(play: PlayContext, grant: RoleGrant): void {
  commit(play, () => play.store.roleGrants.settle(grant));
}
