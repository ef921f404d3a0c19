import { ChannelType } from 'discord.js';
import { DiscordApiError } from './api-error.js';
import { checkAutoMod } from './automod.js';
import { requirePermission } from './channels.js';
import { threadForm } from './message-form.js';
import type { Channel, ChannelKind, Guild, Message } from './model.js';
import type { Places } from './places.js';
import { RateLimitError } from './rate-limits.js';
import type { State } from './state.js';

/** The types that may be asked for in each kind of channel. */
const THREAD_TYPES: Partial<Record<ChannelKind, ChannelType[]>> = {
  text: [ChannelType.PublicThread, ChannelType.PrivateThread],
  announcement: [ChannelType.AnnouncementThread, ChannelType.PublicThread],
};

function checkLimits({ channels, threadLimits, threadStartedAt }: Guild): void {
  const waitMs = threadStartedAt + threadLimits.cooldownMs - performance.now();
  if (waitMs > 0) throw new RateLimitError(waitMs);
  const active = [...channels].filter(({ kind, archived }) => kind === 'thread' && !archived);
  if (active.length >= threadLimits.active) throw new DiscordApiError('tooManyThreads');
}

/** A thread that starts from a message shares its id. */
export function startThread(state: State, places: Places, parent: Channel, body: unknown, from?: Message): Channel {
  threadForm(body, 'thread');
  const { name, type: asked } = body as { name: string; type?: ChannelType };
  // Without a message or a type, Discord makes a private thread.
  const type = from ? ChannelType.PublicThread : (asked ?? ChannelType.PrivateThread);
  const { guild, kind } = parent;
  if (!guild || !THREAD_TYPES[kind]?.includes(type)) {
    throw new DiscordApiError('wrongChannelType', `a ${kind} channel cannot hold this thread`);
  }
  requirePermission(parent, type === ChannelType.PrivateThread ? 'CreatePrivateThreads' : 'CreatePublicThreads');
  if (from && state.channels.has(from.id)) throw new DiscordApiError('threadExists');
  checkLimits(guild);
  checkAutoMod(parent, name, 'titleBlocked');
  guild.threadStartedAt = performance.now();
  return places.addThread(parent, name, from?.id);
}
