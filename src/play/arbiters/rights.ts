import type { Actor, PlayContext } from '../context.js';
import { refuse } from '../problem.js';
import { changeSettings, settingsOf } from '../servers/settings.js';

export function requireArbiter(actor: Actor): void {
  if (!actor.isInstalled) refuse('needsServer');
  if (!actor.isArbiter) refuse('notArbiter');
}

/** An arbiter, or anybody in a server that lets everyone create tournaments. */
export function requireOrganiser(play: PlayContext, actor: Actor): void {
  if (!actor.isInstalled) refuse('needsServer');
  if (!actor.isArbiter && !settingsOf(play, actor).everyoneOrganises) refuse('notOrganiser');
}

/** Gives the reason, if the role is one that players get without an admin's choosing them. */
export function setArbiterRole(
  play: PlayContext,
  actor: Actor,
  roleId: string | null,
): 'everyone' | 'handedOut' | undefined {
  const { playRoleId, championRoleId } = settingsOf(play, actor);
  if (roleId === actor.scopeId) return 'everyone';
  if (roleId !== null && [playRoleId, championRoleId].includes(roleId)) return 'handedOut';
  changeSettings(play, actor, { arbiterRoleId: roleId });
  return undefined;
}
