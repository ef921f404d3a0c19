import { type Actor, commit, type PlayContext } from '../context.js';
import { noteReturn, restoreMark } from './remains.js';

/** Makes the actor a member of the scope, under the name that they have now. */
export function enrol(play: PlayContext, { userId, scopeId, name }: Actor): void {
  commit(play, () => {
    play.store.members.enrol(userId, scopeId, name);
    noteReturn(play.store, userId);
    restoreMark(play.store, userId, scopeId);
  });
}

/** Keeps a member's last-seen name fresh. Nothing is stored about people who only watch. */
export function noteName(play: PlayContext, actor: Actor): void {
  const known = play.store.members.nameOf(actor.userId, actor.scopeId);
  if (known !== undefined && known !== actor.name) enrol(play, actor);
}
