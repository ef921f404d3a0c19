// What a bot may do with an interaction's token.
import {
  ApplicationCommandOptionType,
  InteractionType,
  MessageFlags,
  InteractionResponseType as Type,
} from 'discord.js';
import { suggestionsForm } from './command-form.js';
import { anything, oneOf, shape } from './form.js';
import type { FirstResponse, Interaction } from './interactions.js';
import { type MessageBody, replyForm } from './message-form.js';
import { createMessage, createPlaceholder, type Draft, editMessage, findMessage } from './messages.js';
import type { Choice, Message, Upload } from './model.js';
import { allows } from './permissions.js';
import { Refusal } from './refusal.js';
import type { World } from './world.js';

const USER_APP_FOLLOW_UPS = 5;
const REPLIES = [Type.ChannelMessageWithSource, Type.DeferredChannelMessageWithSource];
const ALLOWED_RESPONSES: Partial<Record<InteractionType, Type[]>> = {
  [InteractionType.ApplicationCommand]: REPLIES,
  [InteractionType.MessageComponent]: [...REPLIES, Type.DeferredMessageUpdate, Type.UpdateMessage],
  [InteractionType.ApplicationCommandAutocomplete]: [Type.ApplicationCommandAutocompleteResult],
};
const deferralForm = shape({}, { flags: oneOf(0, MessageFlags.Ephemeral) });

type Uploads = Map<string, Upload>;

export function draftFor(interaction: Interaction, body: unknown, uploads: Uploads): Draft {
  replyForm(body, 'message');
  if (uploads.size > 0 && !allows(interaction.permissions, 'AttachFiles')) {
    throw new Refusal('missingPermissions', 'a file was sent although app_permissions lacks Attach Files');
  }
  return { body: body as MessageBody, uploads };
}

function flagsFor({ userInstalled, channel }: Interaction, flags: number | null | undefined): number {
  const forcedPrivate = userInstalled && channel.guild?.externalApps === false;
  return (flags ?? 0) | (forcedPrivate ? MessageFlags.Ephemeral : 0);
}

function postReply(world: World, interaction: Interaction, { body, uploads }: Draft): Message {
  const draft = { body: { ...body, flags: flagsFor(interaction, body.flags) }, uploads };
  const { id, user, command } = interaction;
  return createMessage(world, interaction.channel, draft, { id, user, command });
}

function apply(world: World, interaction: Interaction, type: Type, data: unknown, uploads: Uploads): FirstResponse {
  const { id, user, command, channel, originalId, focusedType = ApplicationCommandOptionType.String } = interaction;
  switch (type) {
    case Type.ChannelMessageWithSource:
      return { type, message: postReply(world, interaction, draftFor(interaction, data, uploads)) };
    case Type.DeferredChannelMessageWithSource: {
      deferralForm(data, 'data');
      const flags = flagsFor(interaction, (data as MessageBody).flags);
      return { type, message: createPlaceholder(world, channel, flags, { id, user, command }) };
    }
    case Type.DeferredMessageUpdate:
      return { type, message: findMessage(world, originalId) };
    case Type.UpdateMessage:
      return {
        type,
        message: editMessage(world, findMessage(world, originalId), draftFor(interaction, data, uploads)),
      };
    default:
      suggestionsForm(focusedType)(data, 'data');
      return { type, choices: (data as { choices: Choice[] }).choices };
  }
}

/** Takes the one first response. A refused one leaves the interaction open for another try. */
export function respond(world: World, id: string, token: string, body: unknown, uploads: Uploads): FirstResponse {
  const interaction = world.interactions.get(token);
  if (interaction?.id !== id) throw new Refusal('unknownInteraction', 'no such interaction');
  if (interaction.acknowledged)
    throw new Refusal('acknowledged', interaction.excused ? undefined : 'a second response');
  // The missed deadline is already on record.
  if (!interaction.settle) throw new Refusal('unknownInteraction');
  shape({ type: oneOf(...(ALLOWED_RESPONSES[interaction.type] ?? [])) }, { data: anything })(body, 'response');
  const { type, data } = body as { type: Type; data?: unknown };
  const response = apply(world, interaction, type, data ?? {}, uploads);
  interaction.acknowledged = true;
  interaction.originalId = response.message?.id;
  interaction.settle(response);
  return response;
}

/** The interaction behind a webhook token, which works from the first response until it expires. */
export function interactionOf(world: World, token: string): Interaction {
  const interaction = world.interactions.get(token);
  if (!interaction) throw new Refusal('unknownWebhook');
  if (!interaction.acknowledged) {
    throw new Refusal('unknownWebhook', interaction.excused ? undefined : 'the token was used before any response');
  }
  if (world.settings.now() >= interaction.expiresAt) throw new Refusal('expiredToken');
  return interaction;
}

/** The original response, or a follow-up sent with the same token. */
export function replyAt(world: World, interaction: Interaction, id: string): Message {
  const message = findMessage(world, id === '@original' ? interaction.originalId : id);
  if (message.id !== interaction.originalId && message.origin?.id !== interaction.id) {
    throw new Refusal('unknownMessage', 'the message belongs to another interaction');
  }
  return message;
}

export function followUp(world: World, interaction: Interaction, draft: Draft): Message {
  const original = world.messages.get(interaction.originalId ?? '');
  // Straight after a deferral it fills the placeholder, so it pings nobody and cannot turn private.
  if (original?.loading) return editMessage(world, original, draft);
  if (interaction.userInstalled && interaction.followUps >= USER_APP_FOLLOW_UPS) {
    throw new Refusal('tooManyFollowUps', 'a user-installed app may follow up 5 times');
  }
  const message = postReply(world, interaction, draft);
  interaction.followUps++;
  return message;
}
