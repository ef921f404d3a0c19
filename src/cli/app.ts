import { dirname } from 'node:path';
import type { Logger } from 'pino';
import { COMMANDS } from '../commands/all.js';
import { Computer } from '../computer/computer.js';
import type { Bot } from '../discord/bot.js';
import { makeBot } from '../discord/bot.js';
import type { Credentials } from '../discord/rest.js';
import type { TimeSource } from '../model/time.js';
import { HOUR } from '../model/time.js';
import type { PlayContext } from '../play/context.js';
import { makePlayContext } from '../play/setup.js';
import { removeOldCopies } from '../store/migrationCopies.js';
import { openStore } from '../store/store.js';

export interface AppOptions extends Credentials {
  readonly databasePath: string;
  readonly log: Logger;
  readonly time?: TimeSource;
  readonly random?: () => number;
}

const REAL_TIME: TimeSource = { wall: () => Date.now(), monotonic: () => performance.now() };

/** Wires the database, the computer and the Discord client into one bot. */
export function makeApp({
  databasePath,
  time = REAL_TIME,
  random = Math.random,
  ...options
}: AppOptions): Bot & { readonly play: PlayContext } {
  const { log } = options;
  const store = openStore(databasePath, { now: time.wall(), onProgress: (message) => log.info(message) });
  const onError = (err: unknown): void => log.warn({ err }, 'A thread of the computer failed');
  const computer = new Computer({ cacheDirectory: dirname(databasePath), onError, random });
  const play = makePlayContext(store, computer, time, random);
  const bot = makeBot({ ...options, play, commands: COMMANDS });
  const hourly = setInterval(() => removeOldCopies(databasePath, time.wall()), HOUR).unref();
  return {
    ...bot,
    play,
    async stop() {
      clearInterval(hourly);
      await bot.stop();
      await computer.close();
      store.close();
    },
  };
}
