import { ChannelType } from 'discord.js';
import { DiscordApiError } from './api-error.js';
import { checkAutoMod } from './automod.js';
import { requirePermission } from './channels.js';
import { threadChangeForm, threadForm } from './message-form.js';
import type { Channel, ChannelKind, Guild, Message } from './model.js';
import type { Places } from './places.js';
import { RateLimitError } from './rate-limits.js';
import { publishChannel, type State } from './state.js';

type ThreadChange = Partial<Pick<Channel, 'name' | 'archived' | 'locked'> & { auto_archive_duration: number }>;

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
  const started = from ? 'from-message' : 'alone';
  return places.addThread(parent, name, { id: from?.id, started, private: type === ChannelType.PrivateThread });
}

/** Anyone who can write in a thread may open it. All else is for its creator, and locking for moderators. */
export function editThread(state: State, thread: Channel, body: unknown): Channel {
  if (!thread.parent) throw new DiscordApiError('notFound', 'only a thread can be changed here');
  threadChangeForm(body, 'thread');
  const { name, archived, locked, auto_archive_duration } = body as ThreadChange;
  const onlyOpens = archived === false && !thread.locked && !name && !auto_archive_duration;
  if (locked || !(thread.started || onlyOpens)) requirePermission(thread, 'ManageThreads');
  if (archived === false) requirePermission(thread, 'SendMessages');
  else if (thread.archived) throw new DiscordApiError('archived');
  checkAutoMod(thread, name ?? '', 'titleBlocked');
  thread.name = name ?? thread.name;
  thread.archived = archived ?? thread.archived;
  thread.locked = locked ?? thread.locked;
  publishChannel(state, thread, 'edit');
  return thread;
}
