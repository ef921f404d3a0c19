// What a bot may do in a channel with its own token.
import { MessageFlags } from 'discord.js';
import { insist } from './form.js';
import { channelMessageForm, type MessageBody, threadForm } from './message-form.js';
import { createMessage, type Draft, findMessage } from './messages.js';
import type { Channel, Message, Upload } from './model.js';
import { allows, appPermissions, botIsIn, type Permission } from './permissions.js';
import type { Places } from './places.js';
import { Refusal } from './refusal.js';
import { remember, type World } from './world.js';

function need(channel: Channel, permission: Permission): void {
  if (channel.guild && !allows(appPermissions(channel), permission)) {
    throw new Refusal(permission === 'ViewChannel' ? 'missingAccess' : 'missingPermissions');
  }
}

export function channelAt(world: World, id: string): Channel {
  const channel = world.channels.get(id);
  if (!channel) throw new Refusal('unknownChannel');
  if (!botIsIn(channel)) throw new Refusal('missingAccess');
  need(channel, 'ViewChannel');
  return channel;
}

/** A private message exists only for its interaction's token. */
export function messageAt(world: World, channelId: string, id: string): Message {
  const channel = channelAt(world, channelId);
  const message = findMessage(world, id);
  if (message.channel !== channel || message.ephemeral) throw new Refusal('unknownMessage');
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

function withCheckedReference(world: World, channel: Channel, body: MessageBody): MessageBody {
  const reference = body.message_reference;
  if (!reference) return body;
  need(channel, 'ReadMessageHistory');
  const target = world.messages.get(reference.message_id);
  if (target?.channel === channel && !target.ephemeral) return body;
  if (reference.fail_if_not_exists ?? true) throw new Refusal('invalidForm');
  return { ...body, message_reference: undefined };
}

export function send(world: World, channel: Channel, { body, uploads }: Draft): Message {
  if (channel.kind === 'forum') throw new Refusal('notText', 'a forum takes posts, not messages');
  need(channel, channel.kind === 'thread' ? 'SendMessagesInThreads' : 'SendMessages');
  const nonce = body.enforce_nonce && body.nonce !== undefined ? String(body.nonce) : undefined;
  const earlier = nonce && world.messages.get(world.nonces.get(nonce) ?? '');
  if (earlier) return earlier;
  const message = createMessage(world, channel, { body: withCheckedReference(world, channel, body), uploads });
  if (nonce) remember(world, world.nonces, nonce, message.id);
  return message;
}

/** A thread that starts from a message shares its id. */
export function startThread(world: World, places: Places, parent: Channel, body: unknown, from?: Message): Channel {
  threadForm(body, 'thread');
  if (parent.kind !== 'text') throw new Refusal('wrongChannelType', `a ${parent.kind} cannot hold this thread`);
  const { name, type } = body as { name: string; type?: number };
  // Without a message or a type, Discord makes a private thread.
  need(parent, from || type === 11 ? 'CreatePublicThreads' : 'CreatePrivateThreads');
  if (from && world.channels.has(from.id)) throw new Refusal('threadExists');
  return places.addThread(parent, name, from?.id);
}
