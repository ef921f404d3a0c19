// Users, guilds and channels, and what can befall them.
import type { Gateway } from './gateway.js';
import { deleteMessage } from './messages.js';
import type { Channel, ChannelKind, Guild, GuildChannelKind, Permission, Role, ThreadLimits, User } from './model.js';
import { builtInRolePayloads, guildPayload } from './payloads.js';
import { bitsOf, USUAL_PERMISSIONS } from './permissions.js';
import { publishChannel, type State } from './state.js';

export interface GuildOptions {
  id?: string;
  name?: string;
  community?: boolean;
  /** Counts only in a Community. */
  locale?: string;
  hasBot?: boolean;
  /** Installs the commands even without the bot user. With neither, the app is there only as its users' own. */
  hasCommands?: boolean;
  permissions?: readonly Permission[];
  externalApps?: boolean;
  /** Picks an id that routes to this shard. */
  shard?: number;
}

export interface Places {
  addUser(name: string, options?: Partial<Omit<User, 'name'>>): User;
  addGuild(options?: GuildOptions): Guild;
  addChannel(guild: Guild, name?: string, kind?: GuildChannelKind): Channel;
  /** In a forum, this is a post. */
  addThread(parent: Channel, name?: string, fields?: Partial<Pick<Channel, 'id' | 'private' | 'started'>>): Channel;
  /** One user's DM with the bot, two users' DM, or a group DM. */
  addDm(...users: User[]): Channel;
  /** A channel of any kind from an earlier run, under the id that it had. */
  restoreChannel(channel: Pick<Channel, 'id' | 'kind' | 'name'> & Partial<Channel>): Channel;
  deleteChannel(channel: Channel): void;
  /** Changes what the bot may do: in a channel by its overwrite, in a guild by its role. */
  revoke(place: Channel | Guild, ...permissions: Permission[]): void;
  grant(place: Channel | Guild, ...permissions: Permission[]): void;
  /** Keeps a channel from everyone but these and the bot. A thread becomes a private one, with these users in it. */
  restrict(channel: Channel, ...viewers: (User | Role)[]): void;
  /** Keeps a channel, and so its threads, from these. */
  hide(channel: Channel, ...from: (User | Role)[]): void;
  archive(thread: Channel, state?: { archived?: boolean; locked?: boolean }): void;
  /** Adds to what AutoMod refuses in the bot's messages and thread names, in any case and inside other words too. */
  blockWords(guild: Guild, ...words: string[]): void;
  /** A limit that is left out goes back to its default. */
  limitThreads(guild: Guild, limits: Partial<ThreadLimits>): void;
  removeBot(guild: Guild, options?: { keepCommands?: boolean }): void;
  inviteBot(guild: Guild): void;
  startOutage(guild: Guild): void;
  endOutage(guild: Guild): void;
}

const USUAL_THREAD_LIMITS: ThreadLimits = { active: 1000, cooldownMs: 0 };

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

  function open(kind: ChannelKind, name: string, fields: Partial<Channel>): Channel {
    const id = fields.id ?? state.newId();
    const access = { denied: 0n, viewers: new Map(), private: false, archived: false, locked: false };
    const channel = { kind, name, recipients: [], ...access, ...fields, id };
    state.channels.set(id, channel);
    channel.guild?.channels.add(channel);
    publishChannel(state, channel, 'create');
    return channel;
  }

  function remove(channel: Channel): void {
    for (const child of channel.guild?.channels ?? []) if (child.parent === channel) remove(child);
    for (const message of state.messages.values()) if (message.channel === channel) deleteMessage(state, message);
    state.channels.delete(channel.id);
    channel.guild?.channels.delete(channel);
  }

  function deny(channel: Channel, change: (denied: bigint) => bigint): void {
    const owner = channel.parent ?? channel;
    owner.denied = change(owner.denied);
    publishChannel(state, owner, 'edit');
  }

  function setBotRole(guild: Guild, permissions: bigint): void {
    guild.permissions = permissions;
    if (!guild.hasBot) return;
    for (const role of builtInRolePayloads(state, guild)) {
      gateway.dispatch(guild, 'GUILD_ROLE_UPDATE', { guild_id: guild.id, role });
    }
  }

  function inviteBot(guild: Guild): void {
    guild.hasBot = true;
    guild.hasCommands = true;
    gateway.dispatch(guild, 'GUILD_CREATE', { ...guildPayload(state, guild), unavailable: undefined });
  }

  return {
    addUser(name, options = {}) {
      const defaults = { id: state.newId(), locale: 'en-US', bot: false, manager: false, installed: true, nicks: {} };
      const user = { ...defaults, name, permissions: [], ...options };
      state.users.set(user.id, user);
      state.events.emit('change');
      return user;
    },
    addGuild(options = {}) {
      const { name = 'Club', community = false, locale = 'en-US', permissions, shard } = options;
      const { hasBot = true, hasCommands = false, externalApps = true } = options;
      const guild: Guild = {
        id: options.id ?? newGuildId(shard),
        name,
        locale: community ? locale : 'en-US',
        community,
        hasBot,
        hasCommands,
        externalApps,
        available: true,
        permissions: bitsOf(permissions ?? USUAL_PERMISSIONS),
        botRoleId: state.newId(),
        roles: new Map(),
        departed: new Set(),
        scheduledEvents: new Map(),
        channels: new Set(),
        blockedWords: [],
        threadLimits: USUAL_THREAD_LIMITS,
        threadStartedAt: -Infinity,
      };
      state.guilds.set(guild.id, guild);
      if (hasBot) inviteBot(guild);
      return guild;
    },
    addChannel: (guild, name = 'games', kind = 'text') => open(kind, name, { guild }),
    addThread: (parent, name = 'thread', fields = {}) =>
      open('thread', name, { guild: parent.guild, parent, ...fields }),
    addDm(...recipients) {
      const between = recipients.length === 2 ? 'dm' : 'group-dm';
      return open(recipients.length === 1 ? 'bot-dm' : between, 'direct', { recipients });
    },
    restoreChannel: (channel) => open(channel.kind, channel.name, channel),
    deleteChannel(channel) {
      remove(channel);
      // Discord sends no event for the threads that go with it.
      publishChannel(state, channel, 'delete');
    },
    revoke(place, ...permissions) {
      if ('kind' in place) deny(place, (denied) => denied | bitsOf(permissions));
      else setBotRole(place, place.permissions & ~bitsOf(permissions));
    },
    grant(place, ...permissions) {
      if ('kind' in place) deny(place, (denied) => denied & ~bitsOf(permissions));
      else setBotRole(place, place.permissions | bitsOf(permissions));
    },
    restrict(channel, ...viewers) {
      channel.viewers.clear();
      if (channel.parent) channel.private = true;
      else if (channel.guild) channel.viewers.set(channel.guild.id, false);
      for (const { id } of viewers) channel.viewers.set(id, true);
      publishChannel(state, channel, 'edit');
    },
    hide(channel, ...from) {
      for (const { id } of from) channel.viewers.set(id, false);
      publishChannel(state, channel, 'edit');
    },
    archive(thread, { archived = true, locked = false } = {}) {
      Object.assign(thread, { archived, locked });
      publishChannel(state, thread, 'edit');
    },
    blockWords(guild, ...words) {
      guild.blockedWords.push(...words.map((word) => word.toLowerCase()));
    },
    limitThreads(guild, limits) {
      guild.threadLimits = { ...USUAL_THREAD_LIMITS, ...limits };
    },
    removeBot(guild, { keepCommands = false } = {}) {
      guild.hasBot = false;
      guild.hasCommands = keepCommands;
      gateway.dispatch(guild, 'GUILD_DELETE', { id: guild.id });
    },
    inviteBot,
    startOutage(guild) {
      guild.available = false;
      if (guild.hasBot) gateway.dispatch(guild, 'GUILD_DELETE', { id: guild.id, unavailable: true });
    },
    endOutage(guild) {
      guild.available = true;
      if (guild.hasBot) gateway.dispatch(guild, 'GUILD_CREATE', guildPayload(state, guild));
    },
  };
}
