import { InteractionResponseType } from 'discord.js';
import type { Reply } from '../../src/fake-discord/interactions.js';
import type { Message } from '../../src/fake-discord/model.js';
import type { StandIn } from '../../src/fake-discord/stand-in.js';

const DEFERRED = [
  InteractionResponseType.DeferredMessageUpdate,
  InteractionResponseType.DeferredChannelMessageWithSource,
];

/** An answer's message, once it is there: a bot that is short of time defers, and fills its answer in afterwards. */
export async function filledIn(discord: StandIn, answer: Promise<Reply>): Promise<Message> {
  const { type, message } = await answer;
  if (!DEFERRED.includes(type)) return message;
  return discord.waitFor(() => discord.current(message) !== message && discord.current(message));
}
