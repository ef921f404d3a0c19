// What the solution adds to the memory of a busy computer. After `merels solve`: npx tsx bench/solution-memory.ts
import { dirname } from 'node:path';
import { Computer, MOVE_QUOTA } from '../src/computer/computer.js';
import { PERFECT_LEVEL, TOP_LEVEL } from '../src/computer/levels.js';
import { makeRandom, pick } from '../src/computer/random.js';
import { SOLVED_RULES } from '../src/computer/solution/solved.js';
import { readConfig } from '../src/config.js';
import { playLevels } from './support/levelGames.js';

const MOST_MEGABYTES = 100;
const MOST_THREADS = 4;
const GAMES = 100;
const BATCHES = 20;

const random = makeRandom(1);
const games = Array.from({ length: GAMES }, () => [...playLevels(SOLVED_RULES, [3, 4, 5], random)]).flat();
const cacheDirectory = dirname(readConfig().databasePath);
const computer = new Computer({ cacheDirectory, threads: MOST_THREADS, onError: console.error });

/** The peak memory of the process while the computer answers many games at once. */
async function peakAt(level: number): Promise<number> {
  let most = 0;
  async function move(): Promise<void> {
    await computer.move('bench', pick(random, games), level);
    most = Math.max(most, process.memoryUsage.rss());
  }
  for (let batch = 0; batch < BATCHES; batch++) await Promise.all(Array.from({ length: MOVE_QUOTA.each }, move));
  return most;
}

// Not that level's peak, which includes loading the tables.
await peakAt(TOP_LEVEL);
const without = process.memoryUsage.rss();
const megabytes = ((await peakAt(PERFECT_LEVEL)) - without) / 1e6;
console.log(
  `On ${MOST_THREADS} threads, level 9 adds ${megabytes.toFixed(0)} MB to level 8's ${(without / 1e6).toFixed(0)}.`,
);
if (megabytes > MOST_MEGABYTES) process.exitCode = 1;
await computer.close();
