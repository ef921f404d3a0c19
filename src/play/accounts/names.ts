import { type Actor, commit, commitWithoutSync, type PlayContext } from '../context.js';
import { noteReturn, restoreMark } from './remains.js';

/** Makes the actor a member of the scope, under the name that they have now. */
export function enrol(play: PlayContext, { userId, scopeId, name, appLocale }: Actor): void {
  commit(play, () => {
    play.store.members.enrol(userId, scopeId, name);
    play.store.members.setLocale(userId, scopeId, appLocale);
    noteReturn(play.store, userId);
    restoreMark(play.store, userId, scopeId);
  });
}

/** Keeps a member's last-seen name and language fresh. Nothing is stored about people who only watch. */
export function noteName(play: PlayContext, actor: Actor): void {
  const known = play.store.members.lastSeen(actor.userId, actor.scopeId);
  if (known && (known.name !== actor.name || known.locale !== actor.appLocale)) {
    commitWithoutSync(play, () => enrol(play, actor));
  }
}
