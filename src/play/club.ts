import type { Computer } from '../computer/pool.js';
import { isStorageFault } from '../store/database.js';
import type { Store } from '../store/store.js';
import { Throttle } from './limits.js';
import { Refused } from './problem.js';
import { Uptime } from './uptime.js';

/** Everything that an action works on. */
export interface Club {
  readonly store: Store;
  readonly computer: Computer;
  readonly uptime: Uptime;
  readonly heavyWork: Throttle;
  /** From 0 up to, but not including, 1. */
  random(): number;
}

/** Who acts, where and when. */
export interface Actor {
  readonly userId: string;
  readonly name: string;
  /** The server, or else the direct-message channel. */
  readonly realmId: string;
  readonly channelId: string;
  /** The channel that holds this one, if this is a thread. */
  readonly parentId: string | null;
  /** Whether the bot is a member of this server. Only then are games rated, and can it post unasked. */
  readonly atHome: boolean;
  /** The language for messages that everybody sees. */
  readonly locale: string;
  readonly now: number;
}

export function openClub(store: Store, computer: Computer, now: number, random: () => number = Math.random): Club {
  return { store, computer, uptime: new Uptime(store.uptime, now), heavyWork: new Throttle(), random };
}

/** Runs an action as one transaction. */
export function transact<Value>(club: Club, action: () => Value): Value {
  try {
    return club.store.transaction(action);
  } catch (error) {
    throw isStorageFault(error) ? new Refused({ reason: 'storage' }, { cause: error }) : error;
  }
}

/** Keeps a member's last-seen name fresh. Nothing is stored about people who only watch. */
export function noteName(club: Club, { userId, realmId, name }: Actor): void {
  const known = club.store.members.nameOf(userId, realmId);
  if (known !== undefined && known !== name) transact(club, () => club.store.members.enrol(userId, realmId, name));
}
