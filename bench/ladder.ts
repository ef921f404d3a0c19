import { parseArgs } from 'node:util';
import { PERFECT_LEVEL, TOP_LEVEL, think } from '../src/computer/levels.js';
import { isSolvable, isSolvedIn } from '../src/computer/solution/solved.js';
import { loadTables } from '../src/computer/tables/cache.js';
import { isVariant, rulesOf } from '../src/engine/variant.js';
import { type Player, playMatch, summaryOf } from './match-games.js';
import { openingsOf } from './match-openings.js';

const { values } = parseArgs({
  options: {
    variant: { type: 'string', default: 'nine' },
    games: { type: 'string', default: '200' },
    nodes: { type: 'string', default: '10000' },
    tables: { type: 'string', default: 'data' },
    practice: { type: 'boolean', default: false },
  },
});
const [games, nodes] = [values.games, values.nodes].map(Number);
if (!isVariant(values.variant) || !(games >= 2 && nodes > 0)) {
  console.error('Usage: ladder.ts [--variant nine] [--games 200] [--nodes 10000] [--tables data] [--practice]');
  process.exit(2);
}

const rules = rulesOf(values.variant);
const tables = loadTables(rules, values.tables);
const openings = openingsOf(rules)[values.practice ? 'practice' : 'reserved'].slice(0, games / 2);
let seed = 0;

/** A cap on nodes stands in for the top level's clock, so that the ladder is quick and repeatable. */
function playerAt(level: number): Player {
  return (game) =>
    think(game, level, { ms: Infinity, seed: seed++, tables, solutionDirectory: values.tables }, { nodes }).move;
}

const highest = isSolvable(rules) && isSolvedIn(values.tables) ? PERFECT_LEVEL : TOP_LEVEL;
for (let level = 2; level <= highest; level++) {
  const played = await playMatch(openings, playerAt(level), playerAt(level - 1));
  console.log(`Level ${level} against ${level - 1}: ${summaryOf(played)}`);
}
