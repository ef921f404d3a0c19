import {
  type APIInteraction,
  ChannelType,
  type Client,
  Events,
  GatewayDispatchEvents,
  type Interaction,
} from 'discord.js';
import { LRUCache } from 'lru-cache';

const INTERACTIONS_REMEMBERED = 20_000;

/** What discord.js drops from an interaction, unless it has the channel cached. */
export interface ChannelFacts {
  /** The channel that holds this one, if this is a thread. */
  readonly parentId: string | null;
  readonly isPrivateThread: boolean;
  readonly allowsThreads: boolean;
}

const THREADS: readonly unknown[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];
const WITH_THREADS: readonly unknown[] = [ChannelType.GuildText, ChannelType.GuildAnnouncement];

/** Passes on each interaction once, however often the gateway delivers it. */
export function onEachInteraction(
  client: Client,
  handle: (interaction: Interaction, facts: ChannelFacts) => void,
): void {
  const arrivals = new LRUCache<string, ChannelFacts | 'handled'>({ max: INTERACTIONS_REMEMBERED });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ id, channel }: APIInteraction) => {
    if (arrivals.has(id)) return;
    const parentId = channel && THREADS.includes(channel.type) && 'parent_id' in channel ? channel.parent_id : null;
    arrivals.set(id, {
      parentId: parentId ?? null,
      isPrivateThread: channel?.type === ChannelType.PrivateThread,
      allowsThreads: WITH_THREADS.includes(channel?.type),
    });
  });
  client.on(Events.InteractionCreate, (interaction) => {
    const facts = arrivals.peek(interaction.id);
    if (!facts || facts === 'handled') return;
    arrivals.set(interaction.id, 'handled');
    handle(interaction, facts);
  });
}
