// How fast every move of a position is valued, and in how much memory. After `merels solve`: npx tsx bench/solution.ts
import { dirname } from 'node:path';
import { Computer, MOVE_QUOTA } from '../dist/computer/computer.js';
import { PERFECT_LEVEL, TOP_LEVEL } from '../dist/computer/levels.js';
import { makeRandom, pick } from '../dist/computer/random.js';
import { allMaterials, randomPosition } from '../dist/computer/solution/check.js';
import { Solution } from '../dist/computer/solution/solution.js';
import { readConfig } from '../dist/config.js';
import { type Move, makeGame, type Position, positionAfter, rulesOf, startPosition } from '../dist/engine/index.js';

const P99_MS = 50;
const MOST_MEGABYTES = 100;
const GAMES = 200;
const PLIES = 60;
const SLIP_CHANCE = 0.05;
const POSITIONS_EACH = 5;
const MOST_THREADS = 4;
const BATCHES = 20;

const rules = rulesOf('nine', true);
const random = makeRandom(1);
const before = process.memoryUsage.rss();
const directory = dirname(readConfig().databasePath);
const solution = new Solution(rules, directory);
const fromGames: Position[] = [];
let times: number[] = [];
let peak = before;

function timedValues(position: Position): Map<Move, number> {
  const started = performance.now();
  const values = solution.valuesOfMoves(position);
  times.push(performance.now() - started);
  peak = Math.max(peak, process.memoryUsage.rss());
  if (!values) throw new Error('The solution is missing or damaged: run merels solve.');
  return values;
}

function report(name: string): void {
  times.sort((a, b) => a - b);
  const [median, p99, most] = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1]);
  const megabytes = (peak - before) / 1e6;
  const figures = `median ${median.toFixed(1)} ms, p99 ${p99.toFixed(1)} ms, most ${most.toFixed(1)} ms`;
  console.log(`${times.length} positions ${name}: ${figures}, ${megabytes.toFixed(0)} MB more`);
  if (p99 > P99_MS || megabytes > MOST_MEGABYTES) process.exitCode = 1;
  times = [];
}

for (let game = 0; game < GAMES; game++) {
  for (let ply = 0, position = startPosition(rules); ply < PLIES; ply++) {
    const values = [...timedValues(position)];
    if (values.length === 0) break;
    fromGames.push(position);
    const best = Math.max(...values.map(([, value]) => value));
    const choices = random() < SLIP_CHANCE ? values : values.filter(([, value]) => value === best);
    position = positionAfter(rules, position, pick(random, choices)[0]);
  }
}
report('from games');

for (let round = 0; round < POSITIONS_EACH; round++) {
  for (const material of allMaterials(rules)) timedValues(randomPosition(rules, material, random));
}
report('of every material');

const computer = new Computer({ cacheDirectory: directory, threads: MOST_THREADS, onError: console.error });

/** The peak memory of the process while the computer answers many games at once. */
async function peakAt(level: number): Promise<number> {
  let most = 0;
  for (let batch = 0; batch < BATCHES; batch++) {
    const games = Array.from({ length: MOVE_QUOTA.each }, () => makeGame(rules, pick(random, fromGames)));
    await Promise.all(
      games.map(async (game) => {
        await computer.move('bench', game, level);
        most = Math.max(most, process.memoryUsage.rss());
      }),
    );
  }
  return most;
}

// Not that level's peak, which includes loading the tables.
await peakAt(TOP_LEVEL);
const without = process.memoryUsage.rss();
const megabytes = ((await peakAt(PERFECT_LEVEL)) - without) / 1e6;
console.log(`On ${MOST_THREADS} threads, level 9 takes ${megabytes.toFixed(0)} MB more than level 8.`);
if (megabytes > MOST_MEGABYTES) process.exitCode = 1;
await computer.close();
