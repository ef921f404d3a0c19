// What a bot may do in a channel with its own token.
import { MessageFlags } from 'discord.js';
import { DiscordApiError } from './api-error.js';
import { insist } from './form.js';
import { channelMessageForm, type MessageBody, threadForm } from './message-form.js';
import { createMessage, type Draft, findMessage } from './messages.js';
import type { Channel, Message, Upload } from './model.js';
import { allows, appPermissions, botIsIn, type Permission } from './permissions.js';
import type { Places } from './places.js';
import { remember, type State } from './state.js';

function need(channel: Channel, permission: Permission): void {
  if (channel.guild && !allows(appPermissions(channel), permission)) {
    throw new DiscordApiError(permission === 'ViewChannel' ? 'missingAccess' : 'missingPermissions');
  }
}

export function channelAt(state: State, id: string): Channel {
  const channel = state.channels.get(id);
  if (!channel) throw new DiscordApiError('unknownChannel');
  if (!botIsIn(channel)) throw new DiscordApiError('missingAccess');
  need(channel, 'ViewChannel');
  return channel;
}

/** A private message exists only for its interaction's token. */
export function messageAt(state: State, channelId: string, id: string): Message {
  const channel = channelAt(state, channelId);
  const message = findMessage(state, id);
  if (message.channel !== channel || message.ephemeral) throw new DiscordApiError('unknownMessage');
  return message;
}

export function draftIn(channel: Channel, json: unknown, uploads: Map<string, Upload>): Draft {
  channelMessageForm(json, 'message');
  const body = json as MessageBody;
  insist(!((body.flags ?? 0) & MessageFlags.Ephemeral), 'flags', 'can make only an interaction response private');
  if (uploads.size > 0) need(channel, 'AttachFiles');
  if (body.embeds?.length) need(channel, 'EmbedLinks');
  return { body, uploads };
}

function withCheckedReference(state: State, channel: Channel, body: MessageBody): MessageBody {
  const reference = body.message_reference;
  if (!reference) return body;
  need(channel, 'ReadMessageHistory');
  const target = state.messages.get(reference.message_id);
  if (target?.channel === channel && !target.ephemeral) return body;
  if (reference.fail_if_not_exists ?? true) throw new DiscordApiError('invalidForm');
  return { ...body, message_reference: undefined };
}

export function send(state: State, channel: Channel, { body, uploads }: Draft): Message {
  if (channel.kind === 'forum') throw new DiscordApiError('notText', 'a forum takes posts, not messages');
  need(channel, channel.kind === 'thread' ? 'SendMessagesInThreads' : 'SendMessages');
  const nonce = body.enforce_nonce && body.nonce !== undefined ? String(body.nonce) : undefined;
  const earlier = nonce && state.messages.get(state.nonces.get(nonce) ?? '');
  if (earlier) return earlier;
  const message = createMessage(state, channel, { body: withCheckedReference(state, channel, body), uploads });
  if (nonce) remember(state, state.nonces, nonce, message.id);
  return message;
}

/** A thread that starts from a message shares its id. */
export function startThread(state: State, places: Places, parent: Channel, body: unknown, from?: Message): Channel {
  threadForm(body, 'thread');
  if (parent.kind !== 'text') throw new DiscordApiError('wrongChannelType', `a ${parent.kind} cannot hold this thread`);
  const { name, type } = body as { name: string; type?: number };
  // Without a message or a type, Discord makes a private thread.
  need(parent, from || type === 11 ? 'CreatePublicThreads' : 'CreatePrivateThreads');
  if (from && state.channels.has(from.id)) throw new DiscordApiError('threadExists');
  return places.addThread(parent, name, from?.id);
}
