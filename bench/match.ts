import { parseArgs } from 'node:util';
import { chooseMove, TOP_LEVEL } from '../src/computer/levels.js';
import { loadTables } from '../src/computer/tables/cache.js';
import { outcomeOf } from '../src/engine/game.js';
import { rulesOf } from '../src/engine/variant.js';
import { movesText, type Player, playMatch, summaryOf } from './match-games.js';
import { openingsOf } from './match-openings.js';
import { startSanmill } from './match-sanmill.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '200' },
    ms: { type: 'string', default: '100' },
    'peer-ms': { type: 'string', default: '100' },
    tables: { type: 'string', default: 'data' },
    practice: { type: 'boolean', default: false },
  },
});
const [games, ms, peerMs] = [values.games, values.ms, values['peer-ms']].map(Number);
if (positionals.length !== 1 || !(games >= 2 && ms > 0 && peerMs > 0)) {
  console.error('Usage: match.ts SANMILL [--games 200] [--ms 100] [--peer-ms 100] [--tables data] [--practice]');
  process.exit(2);
}

/** Also keeps the time that a player really takes, so that the result can show that it was fair. */
function timed(player: Player): { player: Player; report: () => string } {
  const times: number[] = [];
  return {
    async player(game) {
      const started = performance.now();
      const move = await player(game);
      times.push(performance.now() - started);
      return move;
    },
    report() {
      times.sort((a, b) => a - b);
      const mean = times.reduce((sum, time) => sum + time, 0) / times.length;
      return `mean ${mean.toFixed(1)} ms, p99 ${times[Math.floor(0.99 * times.length)].toFixed(1)} ms`;
    },
  };
}

const rules = rulesOf('nine', true);
const tables = loadTables(rules, values.tables);
const openings = openingsOf(rules)[values.practice ? 'practice' : 'reserved'].slice(0, games / 2);
const sanmill = await startSanmill(positionals[0], peerMs);
let seed = 0;
const ours = timed((game) => chooseMove(game, TOP_LEVEL, { ms, seed: seed++, tables }));
const theirs = timed(sanmill.move);
try {
  const played = await playMatch(openings, ours.player, theirs.player, ({ game, color, points }) =>
    console.log(points, 'wb'[color], outcomeOf(game)?.rule, game.moves.length, movesText(game)),
  );
  console.log(`Merels at ${ms} ms against Sanmill at ${peerMs} ms: ${summaryOf(played)}`);
  console.log(`A turn took Merels ${ours.report()}; Sanmill ${theirs.report()}.`);
} finally {
  sanmill.quit();
}
