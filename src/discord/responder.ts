import {
  type APIApplicationCommandOptionChoice,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  type BaseInteraction,
  InteractionResponseType,
  MessageFlags,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  type RequestData,
  type RouteLike,
  Routes,
} from 'discord.js';
import { SECOND } from '../model/time.js';
import { isOnPrivateMessage } from './actor.js';
import type { ConnectionMonitor } from './connection/monitor.js';
import { hasCode, isRejected } from './errors.js';
import type { Message } from './message.js';
import { type Audience, type Payload, sendPlainerIfRefused } from './payload.js';
import type { Sent, Webhooks } from './webhooks.js';

type Callback = RESTPostAPIInteractionCallbackWithResponseResult;

const WITH_RESPONSE = new URLSearchParams({ with_response: 'true' });
/** Of the three seconds, some have gone before the interaction reaches us. */
const TIME_TO_RESPOND = 2 * SECOND;

/**
 * The one place that answers an interaction. It gives exactly one first response; the rest are follow-ups. An answer
 * that might not be there in time is deferred.
 */
export class Responder {
  readonly #arrivedAt = performance.now();
  #answered = false;
  hasOpenedForm = false;
  /** A deferred response that has not been filled in. */
  placeholder: Sent | undefined;

  constructor(
    private readonly webhooks: Webhooks,
    private readonly interaction: BaseInteraction,
    private readonly monitor: Pick<ConnectionMonitor, 'answerSucceeded' | 'answerFailed'>,
  ) {}

  get canAttach(): boolean {
    return this.interaction.appPermissions.has(PermissionFlagsBits.AttachFiles);
  }

  /** Sends a new message. */
  send(message: Message, audience: Audience, isPrivate: boolean): Promise<Sent> {
    const flags = isPrivate ? MessageFlags.Ephemeral : undefined;
    return sendPlainerIfRefused(message, audience, async ({ body, files }) => {
      if (this.#mustDefer({ files }))
        this.placeholder = await this.#respondWithMessage('deferred', audience, { flags });
      if (this.placeholder) return this.#fill(this.placeholder, { body, files });
      const data = { ...body, flags: (flags ?? 0) | (body.flags ?? 0) || undefined };
      if (!this.#answered) return this.#respondWithMessage('posted', audience, data, files);
      const route = Routes.webhook(this.interaction.applicationId, this.interaction.token);
      const sent = (await this.webhooks.request('post', route, { body: data, files })) as APIMessage;
      return {
        route: this.#routeOf(sent.id),
        messageId: sent.id,
        audience,
        isPrivate: isEphemeral(sent),
        how: 'posted',
      };
    });
  }

  /** Replaces the message whose button was pressed, or sends a new one if it is deleted or its thread archived. */
  async update(message: Message, audience: Audience, messageId: string): Promise<Sent> {
    const isPrivate = isOnPrivateMessage(this.interaction);
    const sent: Sent = { route: this.#routeOf('@original'), messageId, audience, isPrivate, how: 'updated' };
    try {
      return await sendPlainerIfRefused(message, audience, async ({ body, files }) => {
        if (this.#mustDefer({ files })) {
          await this.acknowledge();
          this.placeholder = sent;
        }
        if (this.placeholder) return this.#fill(this.placeholder, { body, files });
        await this.#respond({ body: { type: InteractionResponseType.UpdateMessage, data: body }, files });
        return sent;
      });
    } catch (error) {
      const { UnknownMessage, InvalidActionOnArchivedThread } = RESTJSONErrorCodes;
      if (!hasCode(error, UnknownMessage, InvalidActionOnArchivedThread)) throw error;
      this.placeholder = undefined;
      return this.send(message, audience, isPrivate);
    }
  }

  async openForm(form: APIModalInteractionResponseCallbackData): Promise<void> {
    this.hasOpenedForm = true;
    await this.#respond({ body: { type: InteractionResponseType.Modal, data: form } });
  }

  /** Answers a press with nothing. */
  async acknowledge(): Promise<void> {
    await this.#respond({ body: { type: InteractionResponseType.DeferredMessageUpdate } });
  }

  /** One that is gone already is no loss: the next answer is then the first. */
  async deletePressed(): Promise<void> {
    try {
      if (!this.#answered) await this.acknowledge();
      await this.webhooks.request('delete', this.#routeOf('@original'));
    } catch (error) {
      if (!hasCode(error, RESTJSONErrorCodes.UnknownMessage)) throw error;
    }
  }

  async suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    await this.#respond({
      body: { type: InteractionResponseType.ApplicationCommandAutocompleteResult, data: { choices } },
    });
  }

  #mustDefer(request: RequestData): boolean {
    if (this.#answered || !request.files) return false;
    return performance.now() - this.#arrivedAt + this.webhooks.expectedMs(request) > TIME_TO_RESPOND;
  }

  async #fill(placeholder: Sent, payload: Payload): Promise<Sent> {
    await this.webhooks.request('patch', placeholder.route, payload);
    this.placeholder = undefined;
    return placeholder;
  }

  async #respondWithMessage(
    how: 'posted' | 'deferred',
    audience: Audience,
    data: object,
    files?: RequestData['files'],
  ): Promise<Sent> {
    const { ChannelMessageWithSource, DeferredChannelMessageWithSource } = InteractionResponseType;
    const type = how === 'posted' ? ChannelMessageWithSource : DeferredChannelMessageWithSource;
    const callback = await this.#respond({ body: { type, data }, files, query: WITH_RESPONSE });
    const route = this.#routeOf('@original');
    const { response_message_id: messageId, response_message_ephemeral: isPrivate } = callback?.interaction ?? {};
    if (messageId) return { route, messageId, audience, isPrivate: !!isPrivate, how };
    const sent = (await this.webhooks.request('get', route)) as APIMessage;
    return { route, messageId: sent.id, audience, isPrivate: isEphemeral(sent), how };
  }

  async #respond(request: RequestData): Promise<Callback | undefined> {
    if (this.#answered) throw new Error('An interaction has only one first response.');
    this.#answered = true;
    const route = Routes.interactionCallback(this.interaction.id, this.interaction.token);
    try {
      const callback = await this.webhooks.request('post', route, request);
      this.monitor.answerSucceeded();
      return callback as Callback;
    } catch (error) {
      // discord.js repeats a request whose reply was lost, so this means that the first try arrived.
      if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return undefined;
      // A rejected response may be followed by another.
      if (isRejected(error)) this.#answered = false;
      else this.monitor.answerFailed();
      throw error;
    }
  }

  #routeOf(messageId: string): RouteLike {
    return Routes.webhookMessage(this.interaction.applicationId, this.interaction.token, messageId);
  }
}

function isEphemeral({ flags = 0 as MessageFlags }: APIMessage): boolean {
  return (flags & MessageFlags.Ephemeral) !== 0;
}
