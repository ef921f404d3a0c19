// The stand-in as a player at the page sees it.
import { ApplicationCommandOptionType, ApplicationCommandType, type Locale } from 'discord.js';
import { isOffered } from '../fake-discord/commands.js';
import type { CommandOption, Guild, Message, User } from '../fake-discord/model.js';
import { channelType } from '../fake-discord/payloads.js';
import type { StandIn } from '../fake-discord/stand-in.js';
import type { Overview, Runnable, ShownMessage, Starter } from './protocol.js';

export interface DemoSetup {
  discord: StandIn;
  guild: Guild;
  players: User[];
  starters: Starter[];
  /** The Discord locales that a player may choose. */
  locales: string[];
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

export function overviewOf({ discord, guild, players, starters, locales }: DemoSetup, viewer: User): Overview {
  const channels = [...guild.channels];
  return {
    viewerId: viewer.id,
    locale: viewer.locale,
    locales,
    bot: { id: discord.botUser.id, name: discord.botUser.name },
    players: players.map(({ id, name, manager }) => ({ id, name, manager })),
    channels: channels.map((channel) => ({
      id: channel.id,
      name: channel.name,
      type: channelType(channel),
      thread: channel.kind === 'thread',
    })),
    commands: discord
      .commands()
      .filter((command) => command.type === ApplicationCommandType.ChatInput && isOffered(command, viewer, channels[0]))
      .map((command) => localized(command, viewer.locale as Locale))
      .flatMap(({ name, description, options }) => runnablesOf(name, description, options)),
    starters,
  };
}

export function shown(message: Message): ShownMessage {
  const { id, content, embeds, components, ephemeral, loading, pinged, createdAt, replyTo, origin } = message;
  return {
    id,
    content,
    embeds,
    components,
    ephemeral,
    loading,
    pinged,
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
    usedBy: origin?.command ? { name: origin.user.name, command: origin.command } : undefined,
  };
}
