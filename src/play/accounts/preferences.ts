import type { Player, Preference } from '../../model/players.js';
import { type Actor, commit, type PlayContext } from '../context.js';

export function preferencesOf(play: PlayContext, userId: string): Player {
  return play.store.players.get(userId);
}

export function setPreference(play: PlayContext, actor: Actor, preference: Preference, value: boolean): void {
  commit(play, () => play.store.players.change(actor.userId, { [preference]: value }));
}

export function setLanguage(play: PlayContext, actor: Actor, language: string | null): void {
  commit(play, () => play.store.players.change(actor.userId, { language }));
}
