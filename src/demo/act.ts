// What a player at the page does to the stand-in.
import { NoResponse, type Reply } from '../fake-discord/interactions.js';
import type { Channel, Message, User } from '../fake-discord/model.js';
import { demand, NotOffered } from '../fake-discord/not-offered.js';
import type { OptionValues } from '../fake-discord/options.js';
import type { StandIn } from '../fake-discord/stand-in.js';
import type { Action, Outcome, SentValue } from './protocol.js';
import type { DemoSetup } from './view.js';

/** The reply that opened each player's latest modal. */
const modalReplies = new WeakMap<User, Reply>();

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
  demand(channel, 'That channel is gone.');
  return channel;
}

function messageOf(discord: StandIn, id: string): Message {
  const message = discord.current({ id });
  demand(message, 'That message is gone.');
  return message;
}

function outcomeOf(user: User, reply: Reply): Outcome {
  if (!reply.modal) return { messageId: reply.message.id };
  modalReplies.set(user, reply);
  return { modal: reply.modal };
}

async function attempt({ discord, locales, entrants }: DemoSetup, user: User, action: Action): Promise<Outcome> {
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
      return outcomeOf(user, reply);
    }
    case 'userCommand': {
      const target = discord.users.get(action.targetId);
      demand(target, 'There is no such member.');
      return outcomeOf(
        user,
        await discord.userCommand(user, channelOf(discord, action.channelId), action.name, target),
      );
    }
    case 'addEntrants': {
      const message = messageOf(discord, action.messageId);
      demand(entrants, 'This demo has no computer players.');
      demand(Number.isInteger(action.count) && action.count > 0, 'Add one player or more.');
      await entrants.add(message, action.count);
      return {};
    }
    case 'press': {
      const reply = await discord.press(user, messageOf(discord, action.messageId), { customId: action.customId });
      return outcomeOf(user, reply);
    }
    case 'select': {
      const reply = await discord.select(user, messageOf(discord, action.messageId), action.picks, action.customId);
      return outcomeOf(user, reply);
    }
    case 'submit': {
      const opening = modalReplies.get(user);
      demand(opening?.modal?.customId === action.customId, 'That form is no longer open.');
      return outcomeOf(user, await discord.submit(user, opening, action.values));
    }
    case 'language':
      demand(locales.includes(action.locale), 'That language is not on the list.');
      user.locale = action.locale;
      return {};
    default:
      throw new TypeError('Unknown action');
  }
}

export async function act(demo: DemoSetup, user: User, action: Action): Promise<Outcome> {
  try {
    return await attempt(demo, user, action);
  } catch (error) {
    if (error instanceof NotOffered) return { problem: error.message };
    if (error instanceof NoResponse) return { problem: 'The bot did not respond.' };
    throw error;
  }
}
