import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { openingsOf } from '../bench/match-openings.js';
import { makeRandom, pick } from '../src/computer/random.js';
import { loadTables } from '../src/computer/tables/cache.js';
import { expandWeights, makeWeightsFile } from '../src/computer/weights.js';
import { rulesOf } from '../src/engine/variant.js';
import { playLessons } from './tune-games.js';
import { Memory } from './tune-memory.js';
import { distinctWeights, makeModel } from './tune-model.js';

const [nine, twelve, morabaraba, lasker] = (['nine', 'twelve', 'morabaraba', 'lasker'] as const).map((id) =>
  rulesOf(id),
);

/** For each weights file: its rounds, and the rules that its games take in turn. */
const COURSES = new Map([
  ['nine', { rounds: 150, games: [nine, nine, nine, nine, nine, rulesOf('nine', false)] }],
  ['twelve', { rounds: 45, games: [twelve, morabaraba, twelve, morabaraba, rulesOf('twelve', false)] }],
  ['lasker', { rounds: 40, games: [lasker, lasker, lasker, lasker, rulesOf('lasker', false)] }],
]);
const GAMES_PER_ROUND = 1000;
const FIRST_NODES = 150;
const LAST_NODES = 700;
/** Steps of learning for each new position, and at the end for each remembered one. */
const ROUND_STEPS = 4;
const FINAL_STEPS = 4;
const RATE = 2;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string' }, out: { type: 'string' }, tables: { type: 'string', default: 'data' } },
});
const [name] = positionals;
const course = COURSES.get(name);
const rounds = Number(values.rounds ?? course?.rounds);
if (!course || !(rounds >= 1)) {
  console.error(`Usage: tune.ts ${[...COURSES.keys()].join('|')} [--rounds N] [--out FILE] [--tables data]`);
  process.exit(2);
}

const venues = new Map(
  [...new Set(course.games)].map((rules) => [
    rules,
    { openings: openingsOf(rules).practice, tables: loadTables(rules, values.tables) },
  ]),
);
const schedule = course.games.flatMap((rules) => venues.get(rules) ?? []);
const random = makeRandom(1);
const model = makeModel();
const memory = new Memory(course.games);

for (let round = 0; round < rounds; round++) {
  const weights = expandWeights(distinctWeights(model));
  const nodes = Math.round(FIRST_NODES + ((LAST_NODES - FIRST_NODES) * round) / rounds);
  const before = memory.size;
  for (let game = 0; game < GAMES_PER_ROUND; game++) {
    const { openings, tables } = schedule[game % schedule.length];
    const opening = pick(random, openings);
    for (const lesson of playLessons(opening, { weights, tables, nodes, random })) memory.add(opening.rules, lesson);
  }
  const error = memory.errorSince(model, before);
  memory.rehearse(model, random, ROUND_STEPS * (memory.size - before), () => RATE);
  console.log(
    `Round ${round + 1} of ${rounds}: ${memory.size} positions, squared error ${error.toFixed(4)} on the new`,
  );
}
memory.rehearse(model, random, FINAL_STEPS * memory.size, (done) => RATE * (1 - done));
writeFileSync(values.out ?? `assets/weights/${name}.br`, makeWeightsFile(distinctWeights(model)));
