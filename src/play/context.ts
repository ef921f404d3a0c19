import type { Computer } from '../computer/computer.js';
import type { Origin, Place } from '../model/board.js';
import type { TimeSource } from '../model/time.js';
import { isStorageFault } from '../store/database.js';
import type { Store } from '../store/store.js';
import type { GameEvents } from './events.js';
import type { HeavyWork } from './heavyWork.js';
import type { PlayTime } from './playTime.js';
import { Refused } from './problem.js';

/** Everything that an action works on. */
export interface PlayContext {
  readonly store: Store;
  readonly computer: Computer;
  readonly events: GameEvents;
  readonly time: TimeSource;
  readonly playTime: PlayTime;
  readonly heavyWork: HeavyWork;
  /** From 0 up to, but not including, 1. */
  random(): number;
}

/** Who acts, and where. `locale` is for what everybody sees: the server's language, or else the actor's. */
export interface Actor extends Place, Origin {
  readonly userId: string;
  readonly name: string;
  /** The language of their Discord app. */
  readonly appLocale: string;
  /** The language that a Community server has chosen at Discord. */
  readonly communityLocale: string | null;
  /** The server's language, if it has chosen one. */
  readonly serverLocale: string | null;
  /** The server, or else the direct-message channel. */
  readonly scopeId: string;
  /** The channel that holds this one, if this is a thread. */
  readonly parentId: string | null;
  /** Whether this server has added Merels, with or without its bot user. Only then has it ratings and settings. */
  readonly isInstalled: boolean;
  /** Has Manage Server, Manage Events or the server's arbiter role, at this moment. */
  readonly isArbiter: boolean;
}

/** Commits without waiting for the disk, for what a power cut may take without harm. */
export function commitWithoutSync<Value>(play: PlayContext, action: () => Value): Value {
  return play.store.withoutSync(() => commit(play, action));
}

/** Runs an action as one transaction, and then announces what it changed. Inside another, it is part of that one. */
export function commit<Value>({ store, events }: PlayContext, action: () => Value): Value {
  if (store.inTransaction()) return action();
  let value: Value;
  try {
    value = store.transaction(action);
  } catch (error) {
    events.rolledBack();
    throw isStorageFault(error) ? new Refused({ reason: 'storage' }, { cause: error }) : error;
  }
  events.committed();
  return value;
}
