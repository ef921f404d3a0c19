// The stand-in's things in the shapes that Discord sends.
import { type APIEmbed, ChannelType, GuildFeature, MessageType, OverwriteType } from 'discord.js';
import type { Channel, ChannelKind, Guild, Message, StoredFile, User } from './model.js';
import { memberPermissions } from './permissions.js';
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

export function channelType({ kind, parent }: Channel): ChannelType {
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
    roles: [],
    joined_at: LONG_AGO,
    flags: 0,
    pending: false,
    permissions: String(memberPermissions(user)),
  };
}

export function channelPayload(state: State, channel: Channel): object {
  const { id, name, kind, guild, parent, denied, archived, locked } = channel;
  const common = { id, type: channelType(channel), flags: 0, last_message_id: null };
  if (!guild) {
    const group = kind === 'group-dm' && { name, icon: null, owner_id: channel.recipients[0]?.id };
    return { ...common, ...group, recipients: channel.recipients.map(userPayload) };
  }
  const inGuild = { ...common, name, guild_id: guild.id, parent_id: parent?.id ?? null };
  if (kind === 'thread') {
    const thread_metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
    return { ...inGuild, owner_id: state.botUser.id, thread_metadata };
  }
  const overwrite = { id: state.botUser.id, type: OverwriteType.Member, allow: '0', deny: String(denied) };
  const tags = kind === 'forum' && { available_tags: [] };
  const audio = kind === 'voice' && { bitrate: 64_000, user_limit: 0, rtc_region: null };
  return { ...inGuild, ...tags, ...audio, position: 0, nsfw: false, permission_overwrites: denied ? [overwrite] : [] };
}

/** All that `THREAD_DELETE` tells. */
export function deletedThreadPayload(thread: Channel): object {
  return { id: thread.id, type: channelType(thread), guild_id: thread.guild?.id, parent_id: thread.parent?.id };
}

export function guildPayload(state: State, guild: Guild): object {
  const { id, name, locale, permissions } = guild;
  const listed = (keep: (channel: Channel) => boolean): object[] =>
    [...guild.channels].filter(keep).map((channel) => channelPayload(state, channel));
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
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
    roles: [{ id, name: '@everyone', permissions: String(permissions), position: 0, color: 0, colors, flags: 0 }],
    members: [{ ...memberPayload(state.botUser, guild), permissions: undefined, user: userPayload(state.botUser) }],
    channels: listed((channel) => channel.kind !== 'thread'),
    threads: listed((channel) => channel.kind === 'thread' && !channel.archived),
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
  const { id, channel, content, components, flags, files, origin, editedAt, replyTo } = message;
  // Discord leaves a file out of `attachments` once an embed shows it.
  const embedded = message.embeds.flatMap(picturesOf).map((url) => fileAt(files, url));
  const ownType = replyTo ? MessageType.Reply : MessageType.Default;
  return {
    id,
    type: origin?.command ? MessageType.ChatInputCommand : ownType,
    channel_id: channel.id,
    author: userPayload(state.botUser),
    content,
    components,
    flags,
    embeds: message.embeds.map((embed) => embedPayload(embed, files)),
    attachments: files.filter((file) => !embedded.includes(file)).map(filePayload),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: editedAt ? new Date(editedAt).toISOString() : null,
    mentions: message.pinged.flatMap((each) => state.users.get(each) ?? []).map(userPayload),
    mention_roles: [],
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
