// Learns the evaluation of `nine` with flying from the solution. After `merels solve`: npx tsx tools/learn.ts
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { selfPlayEvaluation } from '../src/computer/evaluation.js';
import { evaluateByNetwork, makeNetworkFile, NETWORK_FILE } from '../src/computer/network.js';
import { makeRandom } from '../src/computer/random.js';
import { Solution } from '../src/computer/solution/solution.js';
import { SOLVED_RULES as RULES } from '../src/computer/solution/solved.js';
import { makePosition, WHITE } from '../src/engine/position.js';
import { learn, makeModel, networkOf } from './learn-model.js';
import { Samples, sampleGame } from './learn-samples.js';

const { values: options } = parseArgs({
  options: {
    samples: { type: 'string', default: '70000000' },
    out: { type: 'string' },
    tables: { type: 'string', default: 'data' },
  },
});
const ROUNDS = 20;
/** Steps of learning at the end, for each sample. */
const FINAL_STEPS = 2;
const RATE = 0.3;
/** Enough, at 5 GB, for nearly all that it reads. */
const CACHED_BLOCKS = 600_000;

const onUnreadable = (error: Error): never => {
  throw error;
};
const solution = new Solution(RULES, options.tables, { cachedBlocks: CACHED_BLOCKS, onUnreadable });
const samples = new Samples(Number(options.samples));
const random = makeRandom(1);
const model = makeModel(random);
const position = makePosition(WHITE, 0, 0, 0, 0);

/** Learns from random samples, from `first` on. Returns the mean cross-entropy before each step. */
function study(first: number, steps: number, rateAt: (done: number) => number): number {
  let loss = 0;
  for (let step = 0; step < steps; step++) {
    const value = samples.read(first + Math.floor(random() * (samples.size - first)), position);
    loss -= Math.log(Math.max(1e-9, learn(model, position, value, rateAt(step / steps))));
  }
  return loss / steps;
}

let guide = selfPlayEvaluation(RULES);
for (let round = 1; round <= ROUNDS; round++) {
  const first = samples.size;
  while (samples.size < (samples.capacity * round) / ROUNDS) sampleGame(samples, solution, guide, random);
  const fresh = samples.size - first;
  const unseen = study(first, fresh / 20, () => 0);
  study(first, fresh, () => RATE);
  const network = networkOf(model);
  guide = (position) => evaluateByNetwork(network, position);
  console.log(`Round ${round} of ${ROUNDS}: ${samples.size} positions, cross-entropy ${unseen.toFixed(4)} on the new`);
}
study(0, FINAL_STEPS * samples.size, (done) => RATE * (1 - done));
writeFileSync(options.out ?? NETWORK_FILE, makeNetworkFile(networkOf(model)));
