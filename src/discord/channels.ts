import {
  type APIChannel,
  type REST,
  RESTJSONErrorCodes,
  Routes,
  SnowflakeUtil,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Translator } from '../locales/translator.js';
import { hasCode, undelivered } from './errors.js';
import { asMessage } from './exchange.js';
import type { Message } from './message.js';
import { type Payload, payloadOf } from './payload.js';

/** What the bot does in a channel unasked, as a member of the server. */
export class Channels {
  constructor(private readonly rest: REST) {}

  /** Returns the new message's id. */
  async post(channelId: string, message: Message, t: Translator): Promise<string> {
    // The nonce keeps a repeated request from posting twice.
    const once = { nonce: SnowflakeUtil.generate().toString(), enforce_nonce: true };
    const response = await withFileIfAllowed(message, t, ({ body, files }) =>
      this.rest.post(Routes.channelMessages(channelId), { body: { ...body, ...once }, files }),
    );
    return asMessage(response).id;
  }

  async edit(channelId: string, messageId: string, message: Message, t: Translator): Promise<void> {
    await withFileIfAllowed(message, t, (payload) =>
      this.rest.patch(Routes.channelMessage(channelId, messageId), payload),
    );
  }

  async remove(channelId: string, messageId: string): Promise<void> {
    await this.rest.delete(Routes.channelMessage(channelId, messageId)).catch(undelivered);
  }

  /** Returns the new thread's id. */
  async openThread(channelId: string, messageId: string, name: string): Promise<string> {
    const body = { name, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    const thread = await this.rest.post(Routes.threads(channelId, messageId), { body }).catch(undelivered);
    return (thread as APIChannel).id;
  }
}

/** Outside an interaction nobody tells us our permissions, so a refused picture is tried once more as text. */
async function withFileIfAllowed(
  message: Message,
  t: Translator,
  request: (payload: Payload) => Promise<unknown>,
): Promise<unknown> {
  const payload = payloadOf(message, { t, canAttach: true });
  return request(payload).catch((error: unknown) =>
    payload.files && hasCode(error, RESTJSONErrorCodes.MissingPermissions)
      ? request(payloadOf(message, { t, canAttach: false })).catch(undelivered)
      : undelivered(error),
  );
}
