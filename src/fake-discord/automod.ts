import { DiscordApiError } from './api-error.js';
import type { Channel } from './model.js';

/** Refuses a text that holds one of the guild's blocked words. No bot can know them, so it is not a violation. */
export function checkAutoMod({ guild }: Channel, text: string, error: 'messageBlocked' | 'titleBlocked'): void {
  if (guild?.blockedWords.some((word) => text.toLowerCase().includes(word))) throw new DiscordApiError(error);
}
