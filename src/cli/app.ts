import { dirname } from 'node:path';
import type { Logger } from 'pino';
import { COMMANDS } from '../commands/all.js';
import { Computer } from '../computer/pool.js';
import { type Bot, makeBot } from '../discord/bot.js';
import type { Credentials } from '../discord/client.js';
import { openClub } from '../play/club.js';
import { openStore } from '../store/store.js';

export interface AppOptions extends Credentials {
  readonly databasePath: string;
  readonly log: Logger;
  readonly now?: () => number;
  readonly random?: () => number;
}

/** Wires the database, the computer and the Discord client into one bot. */
export function makeApp({ databasePath, now = Date.now, random, ...options }: AppOptions): Bot {
  const store = openStore(databasePath);
  const onError = (err: unknown): void => options.log.warn({ err }, 'A thread of the computer failed');
  const computer = new Computer({ cacheDirectory: dirname(databasePath), onError });
  const bot = makeBot({ ...options, club: openClub(store, computer, now(), random), commands: COMMANDS, now });
  return {
    ...bot,
    async stop() {
      await bot.stop();
      await computer.close();
      store.close();
    },
  };
}
