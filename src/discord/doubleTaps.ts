import type { MessageComponentInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { parseCustomId } from './message.js';

export const DOUBLE_TAP_MS = 600;

const KEYPAD = ['point', 'back', 'menu'];
/** Buttons that would do it all again, since no revision tells a second press from the first. */
const REPEATABLE = ['computer', 'puzzle'];

interface Tap {
  readonly userId: string;
  readonly at: number;
  readonly name: string;
  readonly gameId: string;
  readonly point: string | undefined;
}

/**
 * A stale press changes nothing, but a board can be redrawn between the two halves of a double tap. The second then
 * lands on whatever has come under the finger, and this tells it from a choice.
 */
export class DoubleTaps {
  /** By message. */
  readonly #latest = new LRUCache<string, Tap>({ max: 2000 });

  isSecondHalf({ user, message, customId, createdTimestamp: at }: MessageComponentInteraction): boolean {
    const [name, gameId, , point] = parseCustomId(customId);
    const tap: Tap = { userId: user.id, at, name, gameId, point };
    const before = this.#latest.get(message.id);
    if (before?.userId === tap.userId && Math.abs(at - before.at) < DOUBLE_TAP_MS && isUnmeant(before, tap))
      return true;
    this.#latest.set(message.id, tap);
    return false;
  }
}

function isUnmeant(first: Tap, second: Tap): boolean {
  if (first.name !== 'point' && second.name !== 'point')
    return first.name === second.name && REPEATABLE.includes(first.name);
  const isSameKeypad = KEYPAD.includes(first.name) && KEYPAD.includes(second.name) && first.gameId === second.gameId;
  return !isSameKeypad || first.point === second.point;
}
