// What a bot may do in a channel with its own token.
import { MessageFlags } from 'discord.js';
import { DiscordApiError } from './api-error.js';
import { insist } from './form.js';
import { channelMessageForm, type MessageBody } from './message-form.js';
import { createMessage, type Draft, findMessage } from './messages.js';
import type { Channel, Message, Permission, Upload } from './model.js';
import { allows, appPermissions, botIsIn } from './permissions.js';
import { remember, type State } from './state.js';

/** Discord's docs say "the past few minutes". */
const NONCE_LIFE_MS = 5 * 60_000;

export function requirePermission(channel: Channel, permission: Permission): void {
  if (channel.guild && !allows(appPermissions(channel), permission)) {
    throw new DiscordApiError(permission === 'ViewChannel' ? 'missingAccess' : 'missingPermissions');
  }
}

export function channelAt(state: State, id: string): Channel {
  const channel = state.channels.get(id);
  if (!channel) throw new DiscordApiError('unknownChannel');
  if (!botIsIn(channel)) throw new DiscordApiError('missingAccess');
  requirePermission(channel, 'ViewChannel');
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
  if (uploads.size > 0) requirePermission(channel, 'AttachFiles');
  if (body.embeds?.length) requirePermission(channel, 'EmbedLinks');
  return { body, uploads };
}

function withCheckedReference(state: State, channel: Channel, body: MessageBody): MessageBody {
  const reference = body.message_reference;
  if (!reference) return body;
  requirePermission(channel, 'ReadMessageHistory');
  const target = state.messages.get(reference.message_id);
  if (target?.channel === channel && !target.ephemeral) return body;
  if (reference.fail_if_not_exists ?? true) throw new DiscordApiError('invalidForm');
  return { ...body, message_reference: undefined };
}

export function send(state: State, channel: Channel, { body, uploads }: Draft): Message {
  // Not a violation: an interaction in a post does not tell that its parent is a forum.
  if (channel.kind === 'forum') throw new DiscordApiError('notText');
  requirePermission(channel, channel.kind === 'thread' ? 'SendMessagesInThreads' : 'SendMessages');
  const nonce = body.enforce_nonce && body.nonce !== undefined ? String(body.nonce) : undefined;
  const earlier = nonce && state.messages.get(state.nonces.get(nonce) ?? '');
  if (earlier && state.settings.now() - earlier.createdAt < NONCE_LIFE_MS) return earlier;
  const message = createMessage(state, channel, { body: withCheckedReference(state, channel, body), uploads });
  if (nonce) remember(state, state.nonces, nonce, message.id);
  return message;
}
