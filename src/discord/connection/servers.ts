import { type APIThreadChannel, ChannelType, type Client, Events, GatewayDispatchEvents } from 'discord.js';
import { markLiveBoardsOwed, noteChannelLost, runningBoardsIn } from '../../play/boards/owed.js';
import type { PlayContext } from '../../play/context.js';
import { noteServers } from '../../play/servers/presence.js';
import { forgetChannels } from '../../play/servers/settings.js';
import { endTournamentsIn } from '../../play/tournaments/end.js';
import type { Tasks } from '../tasks.js';
import type { ConnectionMonitor } from './monitor.js';

const SERVER_EVENTS = [Events.GuildCreate, Events.GuildDelete, Events.GuildAvailable, Events.GuildUnavailable] as const;

type ChannelEvent = Pick<APIThreadChannel, 'id' | 'type' | 'guild_id' | 'parent_id' | 'thread_metadata'>;

/** Tells `play` what the gateway says of servers and their channels. */
export class ServerWatcher {
  #haveChanged = false;
  /** A new session replays nothing of what was missed. */
  #isNewSession = false;

  constructor(
    private readonly client: Client,
    private readonly play: PlayContext,
    private readonly monitor: ConnectionMonitor,
    private readonly tasks: Tasks,
    private readonly onChange: () => void,
  ) {
    for (const event of SERVER_EVENTS) {
      client.on(event, () => {
        this.#haveChanged = true;
      });
    }
    client.on(Events.ShardReady, () => {
      this.#haveChanged = this.#isNewSession = true;
    });
    const { ChannelDelete, ThreadDelete, ThreadUpdate } = GatewayDispatchEvents;
    client.ws.on(ChannelDelete, (channel: ChannelEvent) => {
      this.#lose(channel);
      tasks.attempt(() => forgetChannels(play, channel.guild_id ?? '', (id) => id === channel.id));
    });
    client.ws.on(ThreadDelete, (thread: ChannelEvent) => this.#lose(thread));
    client.ws.on(ThreadUpdate, (thread: ChannelEvent) => thread.thread_metadata?.locked && this.#lose(thread));
  }

  /** Cheap when nothing has changed. */
  sync(): void {
    if (!this.#haveChanged || !this.monitor.isGatewayUp) return;
    noteServers(
      this.play,
      this.client.guilds.cache.mapValues((guild) => guild.available),
    );
    if (this.#isNewSession) markLiveBoardsOwed(this.play);
    for (const { id, available, channels } of this.client.guilds.cache.values()) {
      if (available) forgetChannels(this.play, id, (channelId) => !channels.cache.has(channelId));
    }
    this.onChange();
    this.#haveChanged = this.#isNewSession = false;
  }

  #lose({ id, type, guild_id: guildId, parent_id: parentId }: ChannelEvent): void {
    const { play, tasks } = this;
    if (!guildId) return;
    tasks.attempt(() => endTournamentsIn(play, guildId, id));
    // A private thread's game is not for its parent's eyes, and a channel's parent is a category.
    const isPublicThread = type === ChannelType.PublicThread || type === ChannelType.AnnouncementThread;
    for (const board of tasks.attempt(() => runningBoardsIn(play, guildId, id)) ?? []) {
      tasks.attempt(() => noteChannelLost(play, board.id, id, (isPublicThread && parentId) || null));
    }
  }
}
