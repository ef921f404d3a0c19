// How long the computer keeps people waiting, on one worker thread.
// Usage: npm run build && npx tsx bench/pool.ts [CACHE_DIRECTORY]
import { TOP_LEVEL } from '../src/computer/levels.js';
import { Computer } from '../src/computer/pool.js';
import { makeRandom, pick } from '../src/computer/random.js';
import { loadTables } from '../src/computer/tables/cache.js';
import { NO_POINT } from '../src/engine/bits.js';
import { currentPosition, type Game, gameAt, makeGame, outcomeOf, withMove } from '../src/engine/game.js';
import { removalOf } from '../src/engine/move.js';
import { legalMoves } from '../src/engine/moves.js';
import { rulesOf } from '../src/engine/variant.js';

const rules = rulesOf('nine');
const cacheDirectory = process.argv[2] ?? 'data';

/** Random moves that put off every removal, and the end, for as long as they can. */
function longGame(seed: number): Game {
  const random = makeRandom(seed);
  let game = makeGame(rules);
  while (!outcomeOf(game)) {
    const position = currentPosition(game);
    const moves = legalMoves(rules, position);
    const open = moves.filter((move) => !outcomeOf(withMove(game, move)));
    const timely = open.filter((move) => (removalOf(move) !== NO_POINT) === position.quiet > 70);
    game = withMove(game, pick(random, [timely, open, moves].find((list) => list.length > 0) ?? moves));
  }
  return game;
}

async function msFor(work: Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work;
  return Math.round(performance.now() - started);
}

/** Times a review while other owners ask for one move after another. */
async function reviewBeside(game: Game, players: number, level: number): Promise<string> {
  let reviewing = true;
  const replies: number[] = [];
  const games = Array.from({ length: players }, async (_, player) => {
    while (reviewing) replies.push(await msFor(computer.move(`player ${player}`, gameAt(longest, 8), level)));
  });
  const ms = await msFor(computer.review('reviewer', game, () => {}));
  reviewing = false;
  await Promise.all(games);
  return players === 0 ? `${ms} ms` : `${ms} ms, slowest reply ${Math.max(...replies)} ms`;
}

loadTables(rules, cacheDirectory);
const computer = new Computer({ cacheDirectory, threads: 1, onError: console.error });
const [longest] = Array.from({ length: 30 }, (_, seed) => longGame(seed)).sort(
  (a, b) => b.moves.length - a.moves.length,
);
const short = gameAt(longest, 60);
const reply = (owner: number): Promise<number> => msFor(computer.move(`${owner}`, gameAt(longest, 8), TOP_LEVEL));

console.log(`First top-level reply, worker start included: ${await reply(0)} ms`);
console.log(`Slowest of 10 at once: ${Math.max(...(await Promise.all([...Array(10).keys()].map(reply))))} ms`);
console.log(`Slowest of 50 at once: ${Math.max(...(await Promise.all([...Array(50).keys()].map(reply))))} ms`);
console.log(`Review of 60 plies: ${await reviewBeside(short, 0, 1)}`);
console.log(`  beside 10 top-level games that never pause: ${await reviewBeside(short, 10, TOP_LEVEL)}`);
console.log(`Review of ${longest.moves.length} plies: ${await reviewBeside(longest, 0, 1)}`);
await computer.close();
