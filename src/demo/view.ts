// The stand-in as a player at the page sees it.
import { ApplicationCommandOptionType, ApplicationCommandType, type Locale, SnowflakeUtil } from 'discord.js';
import { isOffered } from '../fake-discord/commands.js';
import type { Channel, Command, CommandOption, Guild, Message, User } from '../fake-discord/model.js';
import { channelType } from '../fake-discord/payloads.js';
import { canSee } from '../fake-discord/permissions.js';
import type { StandIn } from '../fake-discord/stand-in.js';
import type { Named, Overview, Runnable, ShownChannel, ShownMessage, Starter } from './protocol.js';

/** Members whom a program plays, so that one person can try what takes many. */
export interface Entrants {
  canJoin(message: Message): boolean;
  /** Throws `NotOffered` if they cannot all join. */
  add(message: Message, count: number): Promise<void>;
}

export interface DemoSetup {
  discord: StandIn;
  guild: Guild;
  players: User[];
  starters: Starter[];
  /** The Discord locales that a player may choose. */
  locales: string[];
  entrants?: Entrants;
}

/** Types that a browser only draws. An SVG could run a script. */
export const PICTURE_TYPE = /^image\/(png|gif|jpeg|webp)$/;

type Described = Pick<CommandOption, 'description' | 'description_localizations' | 'options' | 'choices'>;

/** Descriptions and choices in the viewer's language. Names stay as they are, since they are typed. */
function localized<T extends Described>(part: T, locale: Locale): T {
  return {
    ...part,
    description: part.description_localizations?.[locale] ?? part.description,
    options: part.options?.map((option) => localized(option, locale)),
    choices: part.choices?.map((choice) => ({ ...choice, name: choice.name_localizations?.[locale] ?? choice.name })),
  };
}

function runnablesOf(name: string, description: string, options: CommandOption[] = []): Runnable[] {
  if (!options.some(({ type }) => type <= ApplicationCommandOptionType.SubcommandGroup))
    return [{ name, description, options }];
  return options.flatMap((sub) => runnablesOf(`${name} ${sub.name}`, sub.description, sub.options));
}

function named({ id, name }: Named): Named {
  return { id, name };
}

export function channelsOf({ guild }: DemoSetup, viewer: User): ShownChannel[] {
  const seen = [...guild.channels].filter((channel) => canSee(viewer, channel));
  return seen
    .filter(({ parent }) => !parent)
    .flatMap((channel) => [channel, ...seen.filter(({ parent }) => parent === channel)])
    .map((channel) => {
      const { id, name, parent, archived } = channel;
      return { id, name, archived, type: channelType(channel), parentId: parent?.id };
    });
}

export function overviewOf(demo: DemoSetup, viewer: User): Overview {
  const { discord, guild, players, starters, locales } = demo;
  const locale = viewer.locale as Locale;
  const [home] = guild.channels;
  const offered = (type: ApplicationCommandType): Command[] =>
    discord.commands().filter((command) => command.type === type && isOffered(command, viewer, home));
  return {
    viewerId: viewer.id,
    locale,
    locales,
    bot: named(discord.botUser),
    players: players.map(({ id, name, manager }) => ({ id, name, manager })),
    members: [...new Set([...players, ...discord.users.values()])].map(named),
    roles: [...guild.roles.values()].map(named),
    channels: channelsOf(demo, viewer),
    commands: offered(ApplicationCommandType.ChatInput)
      .map((command) => localized(command, locale))
      .flatMap(({ name, description, options }) => runnablesOf(name, description, options)),
    userCommands: offered(ApplicationCommandType.User).map(({ name, name_localizations }) => ({
      name,
      label: name_localizations?.[locale] ?? name,
    })),
    starters,
  };
}

/** Discord says in the channel that a public thread has started, unless it hangs from a message. */
export function threadNotice({ id, parent, started, private: isPrivate }: Channel): ShownMessage | undefined {
  if (!parent || started !== 'alone' || isPrivate) return undefined;
  const blank = { content: '', embeds: [], blocks: [], flags: 0, files: [], notified: [] };
  const plain = { ephemeral: false, loading: false, edited: false };
  return {
    ...blank,
    ...plain,
    id,
    channelId: parent.id,
    createdAt: SnowflakeUtil.timestampFrom(id),
    announcesThread: true,
  };
}

export function shown({ entrants }: DemoSetup, message: Message): ShownMessage {
  const { id, content, embeds, blocks, flags, ephemeral, loading, notified, createdAt, replyTo, origin } = message;
  return {
    id,
    content,
    embeds,
    blocks,
    flags,
    ephemeral,
    loading,
    notified,
    createdAt,
    replyTo,
    channelId: message.channel.id,
    edited: message.editedAt !== undefined,
    files: message.files.map(({ id, name, description, contentType = '' }) => ({
      name,
      description,
      url: `/files/${id}`,
      picture: PICTURE_TYPE.test(contentType),
    })),
    usedBy: origin?.command
      ? { ...named(origin.user), command: (origin.target ? '' : '/') + origin.command }
      : undefined,
    takesEntrants: entrants?.canJoin(message),
  };
}
