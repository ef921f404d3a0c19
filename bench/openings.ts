import { statSync } from 'node:fs';
import { makeRandom, pick, type Random } from '../src/computer/random.js';
import { currentPosition, type Game, makeGame, withMove } from '../src/engine/game.js';
import { legalMoves } from '../src/engine/moves.js';
import { openingKeysOf } from '../src/engine/openings.js';
import { BLACK, WHITE } from '../src/engine/position.js';
import { rulesOf } from '../src/engine/variant.js';
import { OPENINGS_BATCH } from '../src/play/analysis/openings.js';
import { openStore } from '../src/store/store.js';
import { scratchDatabase } from './support/bot.js';
import { judge, printTable, quantile, SPREAD, spreadOf } from './support/report.js';

const SCOPE = '1';
/** The most that a server can have. Games are played in a few, and the asker sees them all. */
const CHANNELS = Array.from({ length: 500 }, (_, index) => String(10n ** 18n + BigInt(index)));
const CHANNELS_WITH_GAMES = 20;
const SEEDED_AT_ONCE = 50_000;
const SAMPLES = 200;

/** Random moves spread far wider than people's, so the books are as large as they can get. */
function randomOpening(random: Random): Game {
  let game = makeGame(rulesOf('nine'));
  while (game.moves.length < 10) game = withMove(game, pick(random, legalMoves(game.rules, currentPosition(game))));
  return game;
}

function cpuMsOf(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The CPU time of reading, and of adding to, the opening statistics of a server with this many games. */
export function benchOpenings(games: number): void {
  const database = scratchDatabase();
  const store = openStore(database);
  const { openings } = store;
  const random = makeRandom(4);
  const count = (batch: readonly Game[]): void =>
    store.transaction(() => {
      for (const game of batch) {
        const bookId = openings.bookOf(SCOPE, CHANNELS[Math.floor(random() * CHANNELS_WITH_GAMES)], 'nine');
        openings.count(0, openingKeysOf(game), { bookId, winner: pick(random, [WHITE, BLACK, null] as const) });
      }
    });
  const some = (length: number): Game[] => Array.from({ length }, () => randomOpening(random));
  for (let left = games; left > 0; left -= SEEDED_AT_ONCE) count(some(Math.min(left, SEEDED_AT_ONCE)));

  const reads = some(SAMPLES)
    .flatMap(openingKeysOf)
    .map(([position]) => cpuMsOf(() => openings.movesFrom(SCOPE, 'nine', CHANNELS, position)));
  const writes = Array.from({ length: SAMPLES }, () => some(OPENINGS_BATCH)).map((batch) =>
    cpuMsOf(() => count(batch)),
  );
  store.close();
  printTable(
    [`${games} games, ${Math.round(statSync(database).size / 1e6)} MB`, ...SPREAD],
    [
      ['One position', ...spreadOf(reads)],
      [`Counting ${OPENINGS_BATCH} games`, ...spreadOf(writes)],
    ],
  );
  judge('one position, p99 ms of CPU', quantile(reads, 0.99), 'at most', 10);
}
