import {
  type APIChannel,
  type APIMessage,
  ChannelType,
  type REST,
  type RouteLike,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import type { Translator } from '../locales/translator.js';
import { undelivered } from './errors.js';
import type { Message } from './message.js';
import { sendPlainerIfRefused } from './payload.js';

/** What the bot does in a channel unasked, as a member of the server. */
export class Channels {
  constructor(private readonly rest: REST) {}

  /** Returns the new message's id. For some minutes, the same `nonce` does not post twice. */
  async post(channelId: string, message: Message, t: Translator, nonce: string): Promise<string> {
    const response = await sendPlainerIfRefused(message, { t, canAttach: true }, ({ body, files }) =>
      this.rest.post(Routes.channelMessages(channelId), { body: { ...body, nonce, enforce_nonce: true }, files }),
    ).catch(undelivered);
    return (response as APIMessage).id;
  }

  async edit(channelId: string, messageId: string, message: Message, t: Translator): Promise<void> {
    await sendPlainerIfRefused(message, { t, canAttach: true }, (payload) =>
      this.rest.patch(Routes.channelMessage(channelId, messageId), payload),
    ).catch(undelivered);
  }

  async remove(channelId: string, messageId: string): Promise<void> {
    await this.rest.delete(Routes.channelMessage(channelId, messageId)).catch(undelivered);
  }

  /** Returns the new thread's id. */
  openThread(channelId: string, messageId: string, name: string): Promise<string> {
    const body = { name, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    return this.#startThread(Routes.threads(channelId, messageId), body);
  }

  /** A thread that hangs on no message. A brief one soon stops counting against the server's cap. */
  openTable(channelId: string, name: string, isBrief: boolean): Promise<string> {
    const { OneHour, OneWeek } = ThreadAutoArchiveDuration;
    const body = { name, type: ChannelType.PublicThread, auto_archive_duration: isBrief ? OneHour : OneWeek };
    return this.#startThread(Routes.threads(channelId), body);
  }

  async #startThread(route: RouteLike, body: object): Promise<string> {
    return ((await this.rest.post(route, { body }).catch(undelivered)) as APIChannel).id;
  }
}
