// How often level 8 throws a sharp drawn position away. After `merels solve` and a build: npx tsx bench/sharp.ts
import { parseArgs } from 'node:util';
import { knowledgeOf } from '../src/computer/knowledge.js';
import { TOP_LEVEL } from '../src/computer/levels.js';
import { makeRandom } from '../src/computer/random.js';
import { SOLVED_RULES as RULES } from '../src/computer/solution/solved.js';
import { bestOf, DRAWN } from '../src/computer/values.js';
import { currentPosition, type Game } from '../src/engine/game.js';
import type { Move } from '../src/engine/move.js';
import { makeFen } from '../src/engine/notation.js';
import { playLevels } from './support/levelGames.js';
import { thinkerIn } from './support/thinker.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    positions: { type: 'string', default: '4000' },
    ms: { type: 'string', default: '100' },
    nodes: { type: 'string' },
    seed: { type: 'string', default: '1001' },
    tables: { type: 'string', default: 'data' },
  },
});
const limits = options.nodes ? { nodes: Number(options.nodes) } : { ms: Number(options.ms) };
const { values } = knowledgeOf(RULES, undefined, options.tables);

interface Trial {
  readonly game: Game;
  readonly safe: readonly Move[];
}

/** Drawn positions, each once, from games between levels 4 to 7, in which at least half of the moves lose. */
function sharpPositions(count: number, seed: number): Trial[] {
  const random = makeRandom(seed);
  const trials = new Map<string, Trial>();
  while (trials.size < count) {
    for (const game of playLevels(RULES, [4, 5, 6, 7], random)) {
      const moves = values.valuesOfMoves(currentPosition(game));
      if (!moves) throw new Error(`There is no solution under ${options.tables}: run merels solve.`);
      const { value, moves: safe } = bestOf(moves);
      const isSharp = value === DRAWN && 2 * safe.length <= moves.size;
      if (isSharp) trials.set(makeFen(RULES.board, currentPosition(game)), { game, safe });
    }
  }
  return [...trials.values()].slice(0, count);
}

const trials = sharpPositions(Number(options.positions), Number(options.seed));
const entrants = await Promise.all(
  (positionals.length > 0 ? positionals : ['.']).map(async (checkout) => ({
    checkout,
    think: await thinkerIn(checkout, TOP_LEVEL, options.tables),
    errors: [] as Trial[],
    nodes: 0,
    cpuMs: 0,
  })),
);
// The checkouts take turns, so that a busy machine slows them alike.
for (const [seed, trial] of trials.entries()) {
  for (const entrant of entrants) {
    const before = process.cpuUsage();
    const { move, nodes } = entrant.think(trial.game, seed, limits);
    entrant.cpuMs += process.cpuUsage(before).user / 1000;
    entrant.nodes += nodes;
    if (!trial.safe.includes(move)) entrant.errors.push(trial);
  }
}

for (const { checkout, errors, nodes, cpuMs } of entrants) {
  const share = (counts: (trial: Trial) => boolean): string => {
    const [wrong, all] = [errors, trials].map((list) => list.filter(counts).length);
    return `${wrong} of ${all} (${((100 * wrong) / all).toFixed(2)}%)`;
  };
  const isPlacing = ({ game }: Trial): boolean => currentPosition(game).ownHand > 0;
  console.log(
    `${checkout}: ${share(() => true)}; placing ${share(isPlacing)}; sliding ${share((trial) => !isPlacing(trial))};`,
    `${Math.round(nodes / trials.length)} nodes and ${(cpuMs / trials.length).toFixed(1)} ms of CPU a move`,
  );
}
