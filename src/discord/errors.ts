import { DiscordAPIError, RESTJSONErrorCodes } from 'discord.js';

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  if (error instanceof Undelivered) return hasCode(error.cause, ...codes);
  return error instanceof DiscordAPIError && codes.includes(error.code as RESTJSONErrorCodes);
}

export function isBoardGone(error: unknown): boolean {
  const { UnknownChannel, UnknownMessage, MissingAccess, ThreadLocked } = RESTJSONErrorCodes;
  return hasCode(error, UnknownChannel, UnknownMessage, MissingAccess, ThreadLocked);
}

/** The message, its channel or our right to it is gone. That is ordinary life in a server, and never retried. */
export function isOutOfReach(error: unknown): boolean {
  return (
    isBoardGone(error) ||
    hasCode(
      error,
      RESTJSONErrorCodes.UnknownWebhook,
      RESTJSONErrorCodes.UnknownInteraction,
      RESTJSONErrorCodes.InvalidWebhookToken,
      RESTJSONErrorCodes.MissingPermissions,
      RESTJSONErrorCodes.InvalidActionOnArchivedThread,
    )
  );
}

/** A request to Discord that failed. Whatever it was to show has been saved all the same. */
export class Undelivered extends Error {
  constructor(cause: unknown) {
    super('Discord did not take a message', { cause });
  }
}

export function undelivered(cause: unknown): never {
  throw new Undelivered(cause);
}
