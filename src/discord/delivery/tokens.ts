import { LRUCache } from 'lru-cache';
import { MINUTE } from '../../model/time.js';
import { isTokenDead } from '../errors.js';
import type { Sent } from '../webhooks.js';

const LIFETIME = 14 * MINUTE;
const KEPT = 20_000;

/** The messages that an interaction's token can still reach. Tokens are never stored. */
export class Tokens<Key extends string | number> {
  readonly #kept = new LRUCache<Key, { sent: Sent; until: number }>({ max: KEPT });

  constructor(private readonly monotonic: () => number) {}

  get(key: Key): Sent | undefined {
    const kept = this.#kept.get(key);
    return kept && kept.until > this.monotonic() ? kept.sent : undefined;
  }

  keep(key: Key, sent: Sent): void {
    if (this.#kept.get(key)?.sent !== sent) this.#kept.set(key, { sent, until: this.monotonic() + LIFETIME });
  }
}

/** Acts on a message through its token while that works, and else as a member, if the bot is one. */
export async function byTokenOrAsMember(
  sent: Sent | undefined,
  byToken: (sent: Sent) => Promise<unknown>,
  asMember: (() => Promise<unknown>) | false,
): Promise<void> {
  try {
    if (sent) return void (await byToken(sent));
  } catch (error) {
    if (!isTokenDead(error)) throw error;
  }
  if (asMember) await asMember();
}
