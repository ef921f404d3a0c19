import type { Actor, PlayContext } from '../context.js';
import { refuse } from '../problem.js';
import { settingsOf } from '../servers/settings.js';

export function requireArbiter(actor: Actor): void {
  if (!actor.isInstalled) refuse('needsServer');
  if (!actor.isArbiter) refuse('notArbiter');
}

/** An arbiter, or anybody in a server that lets everyone create tournaments. */
export function requireOrganiser(play: PlayContext, actor: Actor): void {
  if (!actor.isInstalled) refuse('needsServer');
  if (!actor.isArbiter && !settingsOf(play, actor).everyoneOrganises) refuse('notOrganiser');
}
