// The stand-in's things in the shapes that Discord sends.
import {
  type APIEmbed,
  ChannelType,
  GuildFeature,
  GuildScheduledEventEntityType,
  GuildScheduledEventPrivacyLevel,
  MessageType,
  OverwriteType,
  PermissionFlagsBits,
} from 'discord.js';
import { picturesIn } from './layout.js';
import type { Channel, ChannelKind, Guild, Message, Role, ScheduledEvent, StoredFile, User } from './model.js';
import { everyonePermissions, memberPermissions, rolesOf } from './permissions.js';
import type { State } from './state.js';

const LONG_AGO = '2020-01-01T00:00:00.000Z';

const CHANNEL_TYPES: Record<ChannelKind, ChannelType> = {
  text: ChannelType.GuildText,
  voice: ChannelType.GuildVoice,
  announcement: ChannelType.GuildAnnouncement,
  forum: ChannelType.GuildForum,
  thread: ChannelType.PublicThread,
  dm: ChannelType.DM,
  'bot-dm': ChannelType.DM,
  'group-dm': ChannelType.GroupDM,
};

export function channelType({ kind, parent, private: isPrivate }: Channel): ChannelType {
  if (isPrivate) return ChannelType.PrivateThread;
  return parent?.kind === 'announcement' ? ChannelType.AnnouncementThread : CHANNEL_TYPES[kind];
}

export function featuresOf({ community }: Guild): GuildFeature[] {
  return community ? [GuildFeature.Community] : [];
}

export function userPayload({ id, name, bot }: User): object {
  const username = bot ? name : name.toLowerCase().replace(/[^a-z0-9_.]/g, '') || `user${id.slice(-6)}`;
  return { id, username, global_name: bot ? null : name, discriminator: '0', avatar: null, ...(bot && { bot }) };
}

/** A member without its `user`, as in resolved data. */
export function memberPayload(user: User, guild: Guild): object {
  return {
    nick: user.nicks[guild.id] ?? null,
    avatar: null,
    roles: rolesOf(user, guild).map(({ id }) => id),
    joined_at: LONG_AGO,
    flags: 0,
    pending: false,
    permissions: String(memberPermissions(user, guild)),
  };
}

/** A member as the gateway and REST give one. */
export function fullMemberPayload(state: State, user: User, guild: Guild): object {
  const own = user === state.botUser && { roles: [guild.botRoleId] };
  return { ...memberPayload(user, guild), ...own, permissions: undefined, user: userPayload(user) };
}

type RoleFields = Pick<Role, 'id' | 'name' | 'permissions'> & Partial<Role>;

type RolePayload = { id: string } & Record<string, unknown>;

const POSITIONS = { everyone: 0, belowBot: 1, bot: 2, aboveBot: 3 };

export function rolePayload(
  role: RoleFields,
  position = POSITIONS[role.aboveBot ? 'aboveBot' : 'belowBot'],
): RolePayload {
  const { id, name, permissions, mentionable = false, managed = false } = role;
  const looks = { color: 0, colors: { primary_color: 0, secondary_color: null, tertiary_color: null }, hoist: false };
  return { id, name, permissions: String(permissions), position, mentionable, managed, flags: 0, ...looks };
}

/** @everyone, and the bot's own role. */
export function builtInRolePayloads({ botUser }: State, guild: Guild): RolePayload[] {
  const { id, botRoleId, permissions } = guild;
  const own = rolePayload({ id: botRoleId, name: botUser.name, permissions, managed: true }, POSITIONS.bot);
  return [
    rolePayload({ id, name: '@everyone', permissions: everyonePermissions(guild) }, POSITIONS.everyone),
    { ...own, tags: { bot_id: botUser.id } },
  ];
}

export function rolePayloads(state: State, guild: Guild): RolePayload[] {
  return [...builtInRolePayloads(state, guild), ...[...guild.roles.values()].map((role) => rolePayload(role))];
}

/** The bot is let into a channel that is kept from @everyone, unless View Channel was revoked. */
function overwritesOf({ botUser, users }: State, { viewers, denied }: Channel): object[] {
  const overwrite = (id: string, allow: bigint, deny: bigint): object => {
    const type = users.has(id) ? OverwriteType.Member : OverwriteType.Role;
    return { id, type, allow: String(allow), deny: String(deny) };
  };
  const view = PermissionFlagsBits.ViewChannel;
  const people = [...viewers].map(([id, sees]) => (sees ? overwrite(id, view, 0n) : overwrite(id, 0n, view)));
  const granted = viewers.size > 0 ? view & ~denied : 0n;
  return granted || denied ? [...people, overwrite(botUser.id, granted, denied)] : people;
}

export function channelPayload(state: State, channel: Channel): object {
  const { id, name, kind, guild, parent, started, archived, locked } = channel;
  const common = { id, type: channelType(channel), flags: 0, last_message_id: null };
  if (!guild) {
    const group = kind === 'group-dm' && { name, icon: null, owner_id: channel.recipients[0]?.id };
    return { ...common, ...group, recipients: channel.recipients.map(userPayload) };
  }
  const inGuild = { ...common, name, guild_id: guild.id, parent_id: parent?.id ?? null };
  if (kind === 'thread') {
    const thread_metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
    return { ...inGuild, owner_id: started ? state.botUser.id : guild.id, thread_metadata };
  }
  const tags = kind === 'forum' && { available_tags: [] };
  const audio = kind === 'voice' && { bitrate: 64_000, user_limit: 0, rtc_region: null };
  return {
    ...inGuild,
    ...tags,
    ...audio,
    position: 0,
    nsfw: false,
    permission_overwrites: overwritesOf(state, channel),
  };
}

/** All that `THREAD_DELETE` tells. */
export function deletedThreadPayload(thread: Channel): object {
  return { id: thread.id, type: channelType(thread), guild_id: thread.guild?.id, parent_id: thread.parent?.id };
}

export function guildPayload(state: State, guild: Guild): object {
  const { id, name, locale } = guild;
  const listed = (keep: (channel: Channel) => boolean): object[] =>
    [...guild.channels].filter(keep).map((channel) => channelPayload(state, channel));
  return {
    id,
    name,
    icon: null,
    owner_id: id,
    preferred_locale: locale,
    unavailable: false,
    joined_at: LONG_AGO,
    member_count: state.users.size,
    features: featuresOf(guild),
    emojis: [],
    stickers: [],
    roles: rolePayloads(state, guild),
    members: [fullMemberPayload(state, state.botUser, guild)],
    channels: listed((channel) => channel.kind !== 'thread'),
    threads: listed((channel) => channel.kind === 'thread' && !channel.archived),
  };
}

export function scheduledEventPayload({ botUser }: State, event: ScheduledEvent): object {
  const { id, guild, name, description = null, location, startsAt, endsAt, status } = event;
  return {
    id,
    name,
    description,
    status,
    guild_id: guild.id,
    channel_id: null,
    creator_id: botUser.id,
    scheduled_start_time: new Date(startsAt).toISOString(),
    scheduled_end_time: new Date(endsAt).toISOString(),
    privacy_level: GuildScheduledEventPrivacyLevel.GuildOnly,
    entity_type: GuildScheduledEventEntityType.External,
    entity_id: null,
    entity_metadata: { location },
    recurrence_rule: null,
  };
}

export function filePayload({ id, name, size, url, contentType, description }: StoredFile): object {
  return { id, filename: name, size, url, proxy_url: url, content_type: contentType, description };
}

/** The file that an embed's `attachment://` address names. */
export function fileAt(files: StoredFile[], url: string | undefined): StoredFile | undefined {
  return files.find((file) => url === `attachment://${file.name}`);
}

export function picturesOf({ image, thumbnail, author, footer }: APIEmbed): string[] {
  return [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url].filter((url) => url !== undefined);
}

function embedPayload(embed: APIEmbed, files: StoredFile[]): object {
  const located = (picture: APIEmbed['image']): object | undefined =>
    picture && { ...picture, url: fileAt(files, picture.url)?.url ?? picture.url };
  return { ...embed, type: 'rich', image: located(embed.image), thumbnail: located(embed.thumbnail) };
}

export function messagePayload(state: State, message: Message): object {
  const { id, channel, content, blocks, flags, files, origin, editedAt, replyTo } = message;
  // Discord leaves a file out of `attachments` once an embed or a gallery shows it.
  const embedded = [...message.embeds.flatMap(picturesOf), ...picturesIn(blocks)].map((url) => fileAt(files, url));
  const ownType = replyTo ? MessageType.Reply : MessageType.Default;
  const commandType = origin?.target ? MessageType.ContextMenuCommand : MessageType.ChatInputCommand;
  return {
    id,
    type: origin?.command ? commandType : ownType,
    channel_id: channel.id,
    author: userPayload(state.botUser),
    content,
    components: blocks,
    flags,
    embeds: message.embeds.map((embed) => embedPayload(embed, files)),
    attachments: files.filter((file) => !embedded.includes(file)).map(filePayload),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt ? new Date(editedAt).toISOString() : null,
    mentions: message.pinged.flatMap((each) => state.users.get(each) ?? []).map(userPayload),
    mention_roles: message.pinged.filter((each) => channel.guild?.roles.has(each)),
    mention_everyone: message.pinged.includes('everyone'),
    pinned: false,
    tts: false,
    message_reference: replyTo && { type: 0, message_id: replyTo, channel_id: channel.id, guild_id: channel.guild?.id },
    ...(origin && {
      webhook_id: state.botUser.id,
      application_id: state.botUser.id,
      interaction_metadata: {
        id: origin.id,
        type: origin.type,
        user: userPayload(origin.user),
        authorizing_integration_owners: {},
      },
    }),
  };
}

export function applicationPayload({ botUser }: State): object {
  return {
    id: botUser.id,
    name: botUser.name,
    icon: null,
    description: '',
    bot: userPayload(botUser),
    bot_public: true,
    bot_require_code_grant: false,
    flags: 0,
    integration_types_config: { 0: {}, 1: {} },
  };
}
