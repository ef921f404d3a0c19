import { parseArgs } from 'node:util';
import { outcomeOf } from '../src/engine/game.js';
import { rulesOf } from '../src/engine/variant.js';
import { movesText, type Played, type Player, playMatch, summaryOf } from './match-games.js';
import { openingsOf } from './match-openings.js';
import { startSanmill } from './match-sanmill.js';
import { thinkerIn } from './support/thinker.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '200' },
    level: { type: 'string', default: '8' },
    ms: { type: 'string', default: '100' },
    'peer-ms': { type: 'string', default: '100' },
    tables: { type: 'string', default: 'data' },
    practice: { type: 'boolean', default: false },
  },
});
const [games, ms, peerMs] = [values.games, values.ms, values['peer-ms']].map(Number);
if (positionals.length === 0 || !(games >= 2 && ms > 0 && peerMs > 0)) {
  console.error(
    'Usage: match.ts SANMILL [CHECKOUT ...] [--level 8] [--games 200] [--ms 100] [--peer-ms 100] [--tables data] [--practice]',
  );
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

const [path, ...checkouts] = positionals;
const openings = openingsOf(rulesOf('nine', true))[values.practice ? 'practice' : 'reserved'].slice(0, games / 2);
let seed = 0;
const entrants = await Promise.all(
  (checkouts.length > 0 ? checkouts : ['.']).map(async (checkout) => {
    const think = await thinkerIn(checkout, Number(values.level), values.tables);
    return { checkout, played: [] as Played[], ...timed((game) => think(game, seed++, { ms }).move) };
  }),
);
const sanmill = await startSanmill(path, peerMs);
const theirs = timed(sanmill.move);
try {
  // The checkouts take turns, so that a busy machine slows them alike.
  for (const opening of openings) {
    for (const { checkout, player, played } of entrants) {
      await playMatch([opening], player, theirs.player, (one) => {
        const { game, color, points } = one;
        console.log(checkout, points, 'wb'[color], outcomeOf(game)?.rule, game.moves.length, movesText(game));
        played.push(one);
      });
    }
  }
  for (const { checkout, played, report } of entrants) {
    console.log(
      `${checkout} at ${ms} ms against Sanmill at ${peerMs} ms: ${summaryOf(played)}. A turn took ${report()}.`,
    );
  }
  console.log(`A turn took Sanmill ${theirs.report()}.`);
} finally {
  sanmill.quit();
}
