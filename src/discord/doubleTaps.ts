import type { MessageComponentInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { parseCustomId } from './message.js';

export const DOUBLE_TAP_MS = 600;

const KEYPAD = ['point', 'back', 'menu'];
/** Buttons that would do it all again, since no revision tells a second press from the first. */
const REPEATABLE = [
  'computer',
  'puzzle',
  'play',
  'playRole',
  'solve',
  'postPlayPanel',
  'explore',
  'explorePosition',
  'sharePuzzle',
  'hint',
];
/** The second press would land on what the first has drawn: the switch's way back, or the answer to "Are you sure?". */
export const REDRAWN = ['prefer', 'set', 'newsSwitch', 'everyoneOrganises', 'reset', 'erase', 'withdraw'];

/** These swap a message's buttons for others, on any of which the second press could land. */
export const SWAPS_THE_KEYS = ['analysisPage', 'analysisTool', 'retry'];

/** Their answer is a new message, which slides under the finger. */
const OPENS_A_MESSAGE = [
  'menu',
  'hint',
  'sharePuzzle',
  'rematch',
  'computer',
  'answer',
  'offer',
  'resign',
  'confirm',
  'board',
  'play',
  'instead',
  'solve',
  'postPlayPanel',
  'explore',
  'explorePosition',
];
/** These do something that cannot be undone, with no question first, or push the board off the screen. */
export const ACTS_AT_ONCE = [
  'point',
  'offer',
  'rematch',
  'computer',
  'rules',
  'play',
  'playRole',
  'cancel',
  'analysisKey',
  'analysisMove',
];

interface Tap {
  /** The interaction's. */
  readonly id: string;
  readonly messageId: string;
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
  /** By user. */
  readonly #latest = new LRUCache<string, Tap>({ max: 2000 });
  /** Who last tapped a point on each message: after somebody else's tap, mine is a new one. */
  readonly #tappedBy = new LRUCache<string, string>({ max: 2000 });

  isSecondHalf({ id, user, message, customId, createdTimestamp: at }: MessageComponentInteraction): boolean {
    const [name, gameId, , point] = parseCustomId(customId);
    const tap: Tap = { id, messageId: message.id, at, name, gameId, point };
    const first = this.#latest.get(user.id);
    if (first && Math.abs(at - first.at) < DOUBLE_TAP_MS) {
      const isSameMessage = first.messageId === message.id && (this.#tappedBy.get(message.id) ?? user.id) === user.id;
      const isNewMessage = BigInt(message.id) > BigInt(first.id);
      if (
        isSameMessage
          ? isUnmeant(first, tap)
          : isNewMessage && OPENS_A_MESSAGE.includes(first.name) && ACTS_AT_ONCE.includes(name)
      )
        return true;
    }
    this.#latest.set(user.id, tap);
    if (name === 'point') this.#tappedBy.set(message.id, user.id);
    return false;
  }
}

function isUnmeant(first: Tap, second: Tap): boolean {
  // Show solution asks first, with a button of the same name in much the same place.
  if (first.name === 'leave' && second.name === 'solution') return true;
  // Next puzzle then comes under the finger, and would replace the solution unseen.
  if (first.name === 'solution' && second.name === 'puzzle') return true;
  if (SWAPS_THE_KEYS.includes(first.name)) return true;
  // In setting up, the same key would undo what it has just done.
  if (first.name === 'setUp') return second.name !== 'setUp' ? first.point === 'done' : first.point === second.point;
  // The same key would put a piece where one has just been taken, and the menu comes in place of the way back.
  if (first.name === 'analysisKey')
    return first.point === second.point || (first.point === 'back' && second.name === 'analysisPage');
  // The way to the start comes in place of the way out of a variation.
  if (first.name === 'analysisStep') return first.point === 'main' && second.point === 'start';
  // A right move in a review is answered with other buttons, and the same wrong one would be judged twice.
  if (first.name === 'retryPoint') return !second.name.startsWith('retry') || first.point === second.point;
  if (first.name !== 'point' && second.name !== 'point')
    return first.name === second.name && [...REPEATABLE, ...REDRAWN].includes(first.name);
  const isSameKeypad = KEYPAD.includes(first.name) && KEYPAD.includes(second.name) && first.gameId === second.gameId;
  return !isSameKeypad || first.point === second.point;
}
