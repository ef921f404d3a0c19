import { DiscordAPIError, HTTPError, RateLimitError, RESTJSONErrorCodes } from 'discord.js';

const Codes = RESTJSONErrorCodes;

/** A request to Discord that failed. Whatever it was to show has been saved all the same. */
export class Undelivered extends Error {
  constructor(cause: unknown) {
    super('Discord did not take a message', { cause });
  }
}

export function undelivered(cause: unknown): never {
  throw new Undelivered(cause);
}

function causeOf(error: unknown): unknown {
  return error instanceof Undelivered ? error.cause : error;
}

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  const cause = causeOf(error);
  return cause instanceof DiscordAPIError && codes.includes(cause.code as RESTJSONErrorCodes);
}

/** The bot's own token was not accepted. An interaction's token has a code of its own. */
export function isUnauthorized(error: unknown): boolean {
  const cause = causeOf(error);
  return cause instanceof DiscordAPIError && cause.status === 401 && cause.code !== Codes.InvalidWebhookToken;
}

/** Discord heard the request and said no. The same request would fare no better, as it might after an outage. */
export function isRejected(error: unknown): boolean {
  const cause = causeOf(error);
  // Without one of Discord's codes, it was a proxy or a firewall.
  return cause instanceof DiscordAPIError && Number(cause.code) > 0 && !isUnauthorized(error);
}

const NEVER_CONNECTED = [
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'ENETUNREACH',
  'EHOSTUNREACH',
  'UND_ERR_CONNECT_TIMEOUT',
];

/** The request may have been carried out, since it left and no answer came back. */
export function isUnanswered(error: unknown): boolean {
  const cause = causeOf(error);
  const isAnswer = [DiscordAPIError, HTTPError, RateLimitError].some((kind) => cause instanceof kind);
  return !isAnswer && !NEVER_CONNECTED.includes((cause as NodeJS.ErrnoException).code ?? '');
}

/** Nobody can play there any more. */
export function isChannelLost(error: unknown): boolean {
  return hasCode(error, Codes.UnknownChannel, Codes.ThreadLocked);
}

export function isTokenDead(error: unknown): boolean {
  return hasCode(error, Codes.InvalidWebhookToken, Codes.UnknownWebhook);
}

export function isBlockedByAutoMod(error: unknown): boolean {
  return hasCode(error, Codes.MessageWasBlockedByAutomaticModeration, Codes.TitleWasBlockedByAutomaticModeration);
}

/** The message, its channel or our right to it is gone. That is ordinary life in a server. */
export function isOutOfReach(error: unknown): boolean {
  return (
    isChannelLost(error) ||
    isTokenDead(error) ||
    isBlockedByAutoMod(error) ||
    hasCode(
      error,
      Codes.UnknownMessage,
      Codes.MissingAccess,
      Codes.UnknownInteraction,
      Codes.MissingPermissions,
      Codes.InvalidActionOnArchivedThread,
    )
  );
}

/** How long Discord has asked us to wait, if it has. */
export function waitAskedBy(error: unknown): number {
  const cause = causeOf(error);
  return cause instanceof RateLimitError ? cause.retryAfter : 0;
}
