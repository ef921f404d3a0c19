// How many won positions level 9 wins against itself. After `merels solve`: npx tsx bench/convert.ts
import { parseArgs } from 'node:util';
import { knowledgeOf } from '../src/computer/knowledge.js';
import { PERFECT_LEVEL, think } from '../src/computer/levels.js';
import { makeRandom } from '../src/computer/random.js';
import { SOLVED_RULES as RULES } from '../src/computer/solution/solved.js';
import { loadTables } from '../src/computer/tables/cache.js';
import { WON } from '../src/computer/values.js';
import { currentPosition, type Game, outcomeOf } from '../src/engine/game.js';
import { movesText, type Player, playOut } from './match-games.js';
import { playLevels } from './support/levelGames.js';

const TARGET = 0.99;
/** The bot has the time for far more nodes than a run can spare. Both sides get some of those where a win stalls. */
const STALLED_PLIES = 16;
const STALLED_FACTOR = 10;
/** Still less than the bot searches in its time. */
const FULL_NODES = 300_000;

const { values: options } = parseArgs({
  options: {
    positions: { type: 'string', default: '1000' },
    nodes: { type: 'string', default: '8000' },
    seed: { type: 'string', default: '1001' },
    tables: { type: 'string', default: 'data' },
  },
});
const [count, nodes] = [options.positions, options.nodes].map(Number);
const tables = loadTables(RULES, options.tables);
const { values } = knowledgeOf(RULES, tables, options.tables);
const random = makeRandom(Number(options.seed));

/** A game between levels 4 to 7, up to its first losing move: where a win is furthest off. */
function nextWon(): Game {
  for (;;) {
    for (const game of playLevels(RULES, [4, 5, 6, 7], random)) {
      const value = values.valueOf(currentPosition(game));
      if (value === undefined) throw new Error(`There is no solution under ${options.tables}: run merels solve.`);
      if (value === WON) return game;
    }
  }
}

function perfectWith(seed: number, nodesAt: (game: Game) => number): Player {
  const thinking = { ms: Infinity, seed, tables, solutionDirectory: options.tables };
  return (game) => think(game, PERFECT_LEVEL, thinking, { nodes: nodesAt(game) }).move;
}

const unhurried = perfectWith(1, () => FULL_NODES);
let won = 0;
let wonUnhurried = 0;
let plies = 0;
for (let seed = 0; seed < count; seed++) {
  const start = nextWon();
  const hurried = perfectWith(
    seed,
    (game) => nodes * (currentPosition(game).quiet < STALLED_PLIES ? 1 : STALLED_FACTOR),
  );
  const { turn } = currentPosition(start);
  const { game, points } = await playOut(start, turn, hurried, hurried);
  plies += game.moves.length - start.moves.length;
  if (points === 1) {
    won++;
    continue;
  }
  console.log(`Not won from ply ${start.moves.length}: ${outcomeOf(game)?.rule} after ${movesText(game)}`);
  if ((await playOut(start, turn, unhurried, unhurried)).points === 1) wonUnhurried++;
}
console.log(
  `Level 9 won ${won} of ${count} at ${nodes} nodes a move, in ${Math.round(plies / count)} plies on average.`,
);
console.log(`Of the other ${count - won}, it won ${wonUnhurried} at ${FULL_NODES} nodes a move.`);
if (won < TARGET * count) process.exitCode = 1;
