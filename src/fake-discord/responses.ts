// What a bot may do with an interaction's token.
import {
  ApplicationCommandOptionType,
  InteractionType,
  MessageFlags,
  InteractionResponseType as Type,
} from 'discord.js';
import { DiscordApiError } from './api-error.js';
import { suggestionsForm } from './command-form.js';
import { anything, oneOf, shape } from './form.js';
import { type MessageBody, replyForm } from './message-form.js';
import { createMessage, createPlaceholder, type Draft, editMessage, findMessage } from './messages.js';
import { modalOf } from './modals.js';
import type { Choice, FirstResponse, Interaction, Message, Origin, Upload } from './model.js';
import { allows } from './permissions.js';
import type { State } from './state.js';

const USER_APP_FOLLOW_UPS = 5;
const REPLIES = [Type.ChannelMessageWithSource, Type.DeferredChannelMessageWithSource];
const UPDATES = [Type.DeferredMessageUpdate, Type.UpdateMessage];
const deferralForm = shape({}, { flags: oneOf(0, MessageFlags.Ephemeral) });

type Uploads = Map<string, Upload>;

function allowedResponses({ type, originalId }: Interaction): Type[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Type.ApplicationCommandAutocompleteResult];
  // Only what began on a message can update one, and a modal cannot lead to another.
  return [...REPLIES, ...(originalId ? UPDATES : []), ...(type === InteractionType.ModalSubmit ? [] : [Type.Modal])];
}

function originOf({ id, type, user, command, target }: Interaction): Origin {
  return { id, type, user, command, target };
}

export function draftFor(interaction: Interaction, body: unknown, uploads: Uploads): Draft {
  replyForm(body, 'message');
  if (uploads.size > 0 && !allows(interaction.permissions, 'AttachFiles')) {
    throw new DiscordApiError('missingPermissions', 'a file was sent although app_permissions lacks Attach Files');
  }
  return { body: body as MessageBody, uploads };
}

function flagsFor({ userInstalled, channel }: Interaction, flags: number | null | undefined): number {
  const forcedPrivate = userInstalled && channel.guild?.externalApps === false;
  return (flags ?? 0) | (forcedPrivate ? MessageFlags.Ephemeral : 0);
}

function postReply(state: State, interaction: Interaction, { body, uploads }: Draft): Message {
  const draft = { body: { ...body, flags: flagsFor(interaction, body.flags) }, uploads };
  return createMessage(state, interaction.channel, draft, originOf(interaction));
}

function apply(state: State, interaction: Interaction, type: Type, data: unknown, uploads: Uploads): FirstResponse {
  const { channel, originalId, focusedType = ApplicationCommandOptionType.String } = interaction;
  switch (type) {
    case Type.ChannelMessageWithSource:
      return { type, message: postReply(state, interaction, draftFor(interaction, data, uploads)) };
    case Type.DeferredChannelMessageWithSource: {
      deferralForm(data, 'data');
      const flags = flagsFor(interaction, (data as MessageBody).flags);
      return { type, message: createPlaceholder(state, channel, flags, originOf(interaction)) };
    }
    case Type.DeferredMessageUpdate:
      return { type, message: findMessage(state, originalId) };
    case Type.UpdateMessage:
      return {
        type,
        message: editMessage(state, findMessage(state, originalId), draftFor(interaction, data, uploads)),
      };
    case Type.Modal:
      return { type, modal: modalOf(data) };
    default:
      suggestionsForm(focusedType)(data, 'data');
      return { type, choices: (data as { choices: Choice[] }).choices };
  }
}

/** Takes the one first response. A refused one leaves the interaction open for another try. */
export function respond(state: State, id: string, token: string, body: unknown, uploads: Uploads): FirstResponse {
  const interaction = state.interactions.get(token);
  if (interaction?.id !== id) throw new DiscordApiError('unknownInteraction', 'no such interaction');
  if (interaction.acknowledged)
    throw new DiscordApiError('acknowledged', interaction.excused ? undefined : 'a second response');
  // The missed deadline is already on record.
  if (!interaction.settle) throw new DiscordApiError('unknownInteraction');
  shape({ type: oneOf(...allowedResponses(interaction)) }, { data: anything })(body, 'response');
  const { type, data } = body as { type: Type; data?: unknown };
  const response = apply(state, interaction, type, data ?? {}, uploads);
  interaction.acknowledged = true;
  interaction.originalId = response.message?.id;
  interaction.settle(response);
  return response;
}

/** The interaction behind a webhook token, which works from the first response until it expires. */
export function interactionOf(state: State, token: string): Interaction {
  const interaction = state.interactions.get(token);
  if (!interaction) throw new DiscordApiError('unknownWebhook');
  if (!interaction.acknowledged) {
    throw new DiscordApiError(
      'unknownWebhook',
      interaction.excused ? undefined : 'the token was used before any response',
    );
  }
  if (state.settings.now() >= interaction.expiresAt) throw new DiscordApiError('expiredToken');
  return interaction;
}

/** The original response, or a follow-up sent with the same token. */
export function replyAt(state: State, interaction: Interaction, id: string): Message {
  const message = findMessage(state, id === '@original' ? interaction.originalId : id);
  if (message.id !== interaction.originalId && message.origin?.id !== interaction.id) {
    throw new DiscordApiError('unknownMessage', 'the message belongs to another interaction');
  }
  return message;
}

export function followUp(state: State, interaction: Interaction, draft: Draft): Message {
  const original = state.messages.get(interaction.originalId ?? '');
  // Straight after a deferral it fills the placeholder, so it pings nobody and cannot turn private.
  if (original?.loading) return editMessage(state, original, draft);
  if (interaction.userInstalled && interaction.followUps >= USER_APP_FOLLOW_UPS) {
    throw new DiscordApiError('tooManyFollowUps', 'a user-installed app may follow up 5 times');
  }
  const message = postReply(state, interaction, draft);
  interaction.followUps++;
  return message;
}
