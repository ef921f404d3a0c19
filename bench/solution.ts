// How fast every move of a position is valued, and in how much memory. After `merels solve`: npx tsx bench/solution.ts
import { dirname } from 'node:path';
import { makeRandom, pick } from '../dist/computer/random.js';
import { allMaterials, randomPosition } from '../dist/computer/solution/check.js';
import { Solution } from '../dist/computer/solution/solution.js';
import { readConfig } from '../dist/config.js';
import { type Move, type Position, positionAfter, rulesOf, startPosition } from '../dist/engine/index.js';

const P99_MS = 50;
const MOST_MEGABYTES = 100;
const GAMES = 200;
const PLIES = 60;
const SLIP_CHANCE = 0.05;
const POSITIONS_EACH = 5;

const rules = rulesOf('nine', true);
const random = makeRandom(1);
const before = process.memoryUsage.rss();
const solution = new Solution(rules, dirname(readConfig().databasePath));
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
