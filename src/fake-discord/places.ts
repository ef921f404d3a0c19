// Users, guilds and channels, and what can befall them.
import type { Gateway } from './gateway.js';
import { deleteMessage } from './messages.js';
import type { Channel, ChannelKind, Guild, User } from './model.js';
import { channelPayload, guildPayload } from './payloads.js';
import { bitsOf, type Permission, USUAL_PERMISSIONS } from './permissions.js';
import type { State } from './state.js';

export interface GuildOptions {
  name?: string;
  locale?: string;
  /** False for a guild where the app exists only as its users' installation. */
  hasBot?: boolean;
  permissions?: readonly Permission[];
  externalApps?: boolean;
  /** Picks an id that routes to this shard. */
  shard?: number;
}

export interface Places {
  addUser(name: string, options?: Partial<Omit<User, 'name'>>): User;
  addGuild(options?: GuildOptions): Guild;
  addChannel(guild: Guild, name?: string, kind?: 'text' | 'forum'): Channel;
  /** In a forum, this is a post. */
  addThread(parent: Channel, name?: string, id?: string): Channel;
  /** One user's DM with the bot, two users' DM, or a group DM. */
  addDm(...users: User[]): Channel;
  deleteChannel(channel: Channel): void;
  revoke(channel: Channel, ...permissions: Permission[]): void;
  grant(channel: Channel, ...permissions: Permission[]): void;
  archive(thread: Channel, state?: { archived?: boolean; locked?: boolean }): void;
  removeBot(guild: Guild): void;
  inviteBot(guild: Guild): void;
  startOutage(guild: Guild): void;
  endOutage(guild: Guild): void;
}

export function placesOf(state: State, gateway: Gateway): Places {
  let guildCount = 0n;
  const firstGuildTime = BigInt(state.botUser.id) >> 22n;

  /** Guilds made in one millisecond would all land on one shard, so each gets an earlier millisecond of its own. */
  function newGuildId(shard: number | undefined): string {
    for (;;) {
      const time = BigInt.asUintN(41, firstGuildTime - ++guildCount);
      if (shard === undefined || Number(time) % state.settings.shards === shard % state.settings.shards) {
        return String(time << 22n);
      }
    }
  }

  function announce(channel: Channel, change: 'CREATE' | 'UPDATE' | 'DELETE'): void {
    const event = `${channel.kind === 'thread' ? 'THREAD' : 'CHANNEL'}_${change}`;
    if (channel.guild?.hasBot) gateway.dispatch(channel.guild, event, channelPayload(state, channel));
    state.events.emit('change');
  }

  function open(kind: ChannelKind, name: string, fields: Partial<Channel>): Channel {
    const id = fields.id ?? state.newId();
    const channel = { kind, name, recipients: [], denied: 0n, archived: false, locked: false, ...fields, id };
    state.channels.set(id, channel);
    channel.guild?.channels.add(channel);
    announce(channel, 'CREATE');
    return channel;
  }

  function deleteChannel(channel: Channel): void {
    for (const child of channel.guild?.channels ?? []) if (child.parent === channel) deleteChannel(child);
    for (const message of state.messages.values()) if (message.channel === channel) deleteMessage(state, message);
    state.channels.delete(channel.id);
    channel.guild?.channels.delete(channel);
    announce(channel, 'DELETE');
  }

  function deny(channel: Channel, change: (denied: bigint) => bigint): void {
    const owner = channel.parent ?? channel;
    owner.denied = change(owner.denied);
    announce(owner, 'UPDATE');
  }

  function inviteBot(guild: Guild): void {
    guild.hasBot = true;
    gateway.dispatch(guild, 'GUILD_CREATE', { ...guildPayload(state, guild), unavailable: undefined });
  }

  return {
    addUser(name, options = {}) {
      const defaults = { id: state.newId(), locale: 'en-US', bot: false, manager: false, installed: true, nicks: {} };
      const user = { ...defaults, name, ...options };
      state.users.set(user.id, user);
      return user;
    },
    addGuild({ name = 'Club', locale = 'en-US', hasBot = true, externalApps = true, permissions, shard } = {}) {
      const guild: Guild = {
        id: newGuildId(shard),
        name,
        locale,
        hasBot,
        externalApps,
        available: true,
        permissions: bitsOf(permissions ?? USUAL_PERMISSIONS),
        channels: new Set(),
      };
      state.guilds.set(guild.id, guild);
      if (hasBot) inviteBot(guild);
      return guild;
    },
    addChannel: (guild, name = 'games', kind = 'text') => open(kind, name, { guild }),
    addThread: (parent, name = 'thread', id = undefined) => open('thread', name, { guild: parent.guild, parent, id }),
    addDm(...recipients) {
      const between = recipients.length === 2 ? 'dm' : 'group-dm';
      return open(recipients.length === 1 ? 'bot-dm' : between, 'direct', { recipients });
    },
    deleteChannel,
    revoke: (channel, ...permissions) => deny(channel, (denied) => denied | bitsOf(permissions)),
    grant: (channel, ...permissions) => deny(channel, (denied) => denied & ~bitsOf(permissions)),
    archive(thread, { archived = true, locked = false } = {}) {
      Object.assign(thread, { archived, locked });
      announce(thread, 'UPDATE');
    },
    removeBot(guild) {
      guild.hasBot = false;
      gateway.dispatch(guild, 'GUILD_DELETE', { id: guild.id });
    },
    inviteBot,
    startOutage(guild) {
      guild.available = false;
      gateway.dispatch(guild, 'GUILD_DELETE', { id: guild.id, unavailable: true });
    },
    endOutage(guild) {
      guild.available = true;
      gateway.dispatch(guild, 'GUILD_CREATE', guildPayload(state, guild));
    },
  };
}
