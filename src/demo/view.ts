// The stand-in as a player at the page sees it and acts on it.
import { ApplicationCommandOptionType } from 'discord.js';
import { isOffered } from '../fake-discord/commands.js';
import { NoResponse } from '../fake-discord/interactions.js';
import type { Channel, CommandOption, Guild, Message, User } from '../fake-discord/model.js';
import { NotOffered } from '../fake-discord/not-offered.js';
import type { OptionValues } from '../fake-discord/options.js';
import { channelType } from '../fake-discord/payloads.js';
import type { StandIn } from '../fake-discord/stand-in.js';
import type { Action, Outcome, Overview, Runnable, SentValue, ShownMessage, Starter } from './protocol.js';

export interface DemoSetup {
  discord: StandIn;
  guild: Guild;
  players: User[];
  starters: Starter[];
}

/** Types that a browser only draws. An SVG could run a script. */
export const PICTURE_TYPE = /^image\/(png|gif|jpeg|webp)$/;

function runnablesOf(name: string, description: string, options: CommandOption[] = []): Runnable[] {
  if (!options.some(({ type }) => type <= ApplicationCommandOptionType.SubcommandGroup))
    return [{ name, description, options }];
  return options.flatMap((sub) => runnablesOf(`${name} ${sub.name}`, sub.description, sub.options));
}

export function overviewOf({ discord, guild, players, starters }: DemoSetup, viewer: User): Overview {
  const channels = [...guild.channels];
  return {
    viewerId: viewer.id,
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
      .filter((command) => isOffered(command, viewer, channels[0]))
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

function received(values: Record<string, SentValue>): OptionValues {
  const entries = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === 'object'
      ? { name: value.name, contentType: value.contentType, bytes: Buffer.from(value.base64, 'base64') }
      : value,
  ]);
  return Object.fromEntries(entries);
}

function channelOf(discord: StandIn, id: string): Channel {
  const channel = discord.channels.get(id);
  if (!channel) throw new NotOffered('That channel is gone.');
  return channel;
}

function messageOf(discord: StandIn, id: string): Message {
  const message = discord.current({ id });
  if (!message) throw new NotOffered('That message is gone.');
  return message;
}

async function attempt(discord: StandIn, user: User, action: Action): Promise<Outcome> {
  switch (action.kind) {
    case 'autocomplete': {
      const channel = channelOf(discord, action.channelId);
      const { choices } = await discord.autocomplete(
        user,
        channel,
        action.name,
        received(action.values),
        action.focused,
      );
      return { choices };
    }
    case 'command': {
      const reply = await discord.command(
        user,
        channelOf(discord, action.channelId),
        action.name,
        received(action.values),
      );
      return { messageId: reply.message.id };
    }
    case 'press': {
      const reply = await discord.press(user, messageOf(discord, action.messageId), { customId: action.customId });
      return { messageId: reply.message.id };
    }
    case 'select': {
      const reply = await discord.select(user, messageOf(discord, action.messageId), action.picks, action.customId);
      return { messageId: reply.message.id };
    }
    default:
      throw new TypeError('Unknown action');
  }
}

export async function act(discord: StandIn, user: User, action: Action): Promise<Outcome> {
  try {
    return await attempt(discord, user, action);
  } catch (error) {
    if (error instanceof NotOffered) return { problem: error.message };
    if (error instanceof NoResponse) return { problem: 'The bot did not respond.' };
    throw error;
  }
}
