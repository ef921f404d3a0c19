import {
  type APIApplicationCommandOptionChoice,
  type APIMessage,
  type BaseInteraction,
  InteractionResponseType,
  MessageFlags,
  PermissionFlagsBits,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RequestData,
  type RouteLike,
  Routes,
} from 'discord.js';
import { isOnPrivateMessage } from './actor.js';
import { hasCode, undelivered } from './errors.js';
import type { Message } from './message.js';
import { type Audience, type Payload, payloadOf } from './payload.js';

/** A message that an interaction's token can edit or delete, for 15 minutes. */
export interface Sent {
  readonly route: RouteLike;
  readonly messageId: string;
  readonly audience: Audience;
  /** False if an earlier message was updated. */
  readonly isNew: boolean;
}

const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });

/** The one place that answers an interaction. It gives exactly one first response; the rest are follow-ups. */
export class Exchange {
  #answered = false;

  constructor(
    private readonly rest: REST,
    private readonly interaction: BaseInteraction,
  ) {}

  get canAttach(): boolean {
    return this.interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
  }

  /** Sends a new message. */
  async send(message: Message, audience: Audience, isPrivate: boolean): Promise<Sent> {
    const { body, files } = payloadOf(message, audience);
    const data = { ...body, flags: isPrivate ? MessageFlags.Ephemeral : undefined };
    if (this.#answered) {
      const route = Routes.webhook(this.interaction.applicationId, this.interaction.token);
      const { id } = await this.rest.post(route, { body: data, files, auth: false }).then(asMessage, undelivered);
      return { route: this.#routeOf(id), messageId: id, audience, isNew: true };
    }
    const type = InteractionResponseType.ChannelMessageWithSource;
    const response = await this.#respond({ body: { type, data }, files, query: WITH_RESPONSE });
    const route = this.#routeOf('@original');
    const sent =
      response?.resource?.message ?? (await this.rest.get(route, { auth: false }).then(asMessage, undelivered));
    return { route, messageId: sent.id, audience, isNew: true };
  }

  /** Replaces the message whose button was pressed, or sends a new one if it is deleted or its thread archived. */
  async update(message: Message, audience: Audience, messageId: string): Promise<Sent> {
    const { body, files } = payloadOf(message, audience);
    try {
      await this.#respond({ body: { type: InteractionResponseType.UpdateMessage, data: body }, files });
      return { route: this.#routeOf('@original'), messageId, audience, isNew: false };
    } catch (error) {
      const { UnknownMessage, InvalidActionOnArchivedThread } = RESTJSONErrorCodes;
      if (!hasCode(error, UnknownMessage, InvalidActionOnArchivedThread)) throw error;
      this.#answered = false;
      return this.send(message, audience, isOnPrivateMessage(this.interaction));
    }
  }

  edit(sent: Sent, message: Message): Promise<void> {
    return editSent(this.rest, sent, payloadOf(message, sent.audience));
  }

  async suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    await this.#respond({
      body: { type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } },
    });
  }

  async #respond(request: RequestData): Promise<RESTPostAPIInteractionCallbackWithResponseResult | undefined> {
    if (this.#answered) throw new Error('An interaction has only one first response.');
    this.#answered = true;
    const route = Routes.interactionCallback(this.interaction.id, this.interaction.token);
    try {
      return (await this.rest.post(route, {
        ...request,
        auth: false,
      })) as RESTPostAPIInteractionCallbackWithResponseResult;
    } catch (error) {
      // discord.js repeats a request whose reply was lost, so this means that the first try arrived.
      return hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged) ? undefined : undelivered(error);
    }
  }

  #routeOf(messageId: string): RouteLike {
    return Routes.webhookMessage(this.interaction.applicationId, this.interaction.token, messageId);
  }
}

export async function editSent(rest: REST, sent: Sent, payload: Payload): Promise<void> {
  await rest.patch(sent.route, { ...payload, auth: false }).catch(undelivered);
}

export function asMessage(response: unknown): APIMessage {
  return response as APIMessage;
}
