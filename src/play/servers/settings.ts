import type { Settings } from '../../model/server.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { refuse } from '../problem.js';

export function settingsOf(play: PlayContext, actor: Pick<Actor, 'scopeId'>): Settings {
  return play.store.servers.get(actor.scopeId).settings;
}

/** A thread counts as the channel that holds it. */
export function isAllowedChannel(play: PlayContext, actor: Actor): boolean {
  if (!actor.isInstalled) return true;
  const { channels } = settingsOf(play, actor);
  return channels.length === 0 || channels.some((id) => id === actor.channelId || id === actor.parentId);
}

export function requireAllowedChannel(play: PlayContext, actor: Actor): void {
  if (!isAllowedChannel(play, actor)) refuse({ reason: 'wrongChannel', channels: settingsOf(play, actor).channels });
}

export function changeSettings(play: PlayContext, actor: Actor, change: Partial<Settings>): void {
  commit(play, () => play.store.servers.changeSettings(actor.scopeId, change));
}

/** Takes deleted channels out of a server's settings, so that nobody is sent to one. With none left, all are allowed. */
export function forgetChannels(play: PlayContext, scopeId: string, isGone: (channelId: string) => boolean): void {
  const { channels, newsChannelId } = play.store.servers.get(scopeId).settings;
  if (newsChannelId !== null && isGone(newsChannelId)) {
    commit(play, () => play.store.servers.changeSettings(scopeId, { newsChannelId: null }));
  }
  if (!channels.some(isGone)) return;
  commit(play, () => play.store.servers.changeSettings(scopeId, { channels: channels.filter((id) => !isGone(id)) }));
}
