import type { RequestData, RouteLike } from 'discord.js';
import { undelivered } from './errors.js';
import type { Message } from './message.js';
import { type Audience, sendPlainerIfRefused } from './payload.js';
import type { RestClients } from './rest.js';

/** Twice the size of a board. */
const LARGE_FILE = 100_000;

/** A message that an interaction's token can edit or delete, for 15 minutes. */
export interface Sent {
  readonly route: RouteLike;
  readonly messageId: string;
  readonly audience: Audience;
  readonly isPrivate: boolean;
  /** A new message pings those it names, unless it was deferred. */
  readonly how: 'posted' | 'deferred' | 'updated';
}

/** Requests through interactions' tokens. They work where the bot is no member, and outside its rate limit. */
export class Webhooks {
  /** How long the latest picture took. */
  #uploadMs = 0;

  constructor(private readonly rest: RestClients) {}

  /** A guess from the last upload, for one that is about to go out. */
  expectedMs(request: RequestData): number {
    return isLarge(request) ? Number.POSITIVE_INFINITY : request.files ? this.#uploadMs : 0;
  }

  async request(
    method: 'get' | 'post' | 'patch' | 'delete',
    route: RouteLike,
    data: RequestData = {},
  ): Promise<unknown> {
    const started = performance.now();
    try {
      return await this.rest[isLarge(data) ? 'uploads' : 'interactions'][method](route, { ...data, auth: false });
    } catch (error) {
      return undelivered(error);
    } finally {
      if (data.files && !isLarge(data)) this.#uploadMs = performance.now() - started;
    }
  }

  async edit(sent: Sent, message: Message): Promise<void> {
    await sendPlainerIfRefused(message, sent.audience, (payload) => this.request('patch', sent.route, payload));
  }
}

function isLarge({ files }: RequestData): boolean {
  return !!files && (files[0].data as Buffer).length > LARGE_FILE;
}
