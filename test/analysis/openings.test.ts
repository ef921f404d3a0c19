import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { Scheduler } from '../../src/discord/scheduler.js';
import { MENU_KEY } from '../../src/discord/views/keypad.js';
import { gameAt, makeGame, symmetriesOf, transformMove, VARIANTS } from '../../src/engine/index.js';
import { openingKeysOf } from '../../src/engine/openings.js';
import { DAY } from '../../src/model/time.js';
import { OPENINGS_BATCH } from '../../src/play/analysis/openings.js';
import { decisiveGame } from '../support/games.js';
import { en } from '../support/messages.js';
import { startAnalysing } from './support.js';

const three = { variant: 'three' };

/** Each move listed, with White's wins, the draws and Black's wins. */
function played({ text }) {
  return [...text.matchAll(/`(\S+)` \d+× \((\d+)–(\d+)–(\d+)\)/g)].map((match) => match.slice(1).join(' '));
}

it('gives a game and its mirror images the same keys', () => {
  const property = fc.property(fc.constantFrom(...VARIANTS), fc.integer({ min: 1, max: 1e6 }), (variant, seed) => {
    const game = gameAt(decisiveGame(variant, seed), 12);
    const keys = openingKeysOf(game);
    expect(keys.length > 4 && keys.flat().every(Number.isSafeInteger)).toBe(true);
    for (const mirror of symmetriesOf(game.rules.board)) {
      const moves = game.moves.map((move) => transformMove(mirror, move));
      expect(openingKeysOf(makeGame(game.rules, undefined, moves))).toEqual(keys);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

it('counts mirror images together, and turns them to suit the board', async () => {
  const { win, begin, type, analyze, use } = await startAnalysing();
  await win();
  await begin(three);
  await type('c3 b3 c2 b2 a1 b1');
  await begin(three);
  await type('b2 a1 a2 b1 c2');
  const board = await analyze(three);
  expect(played(board)).toEqual(['a3 1 0 1', 'b2 1 0 0']);
  const { text } = await use(board, MENU_KEY);
  expect(text).toContain(en('analysis.playedIn', { games: 3 }));
  expect(text).toContain(en('analysis.playedMove', { move: '`a3`', games: 2, white: 1, draws: 0, black: 1 }));
  expect(played(await use(board, en('analysis.buttons.keys'), 'c1'))).toEqual(['c2 1 0 1']);
  expect(played(await use(board, 'b1'))).toEqual(['c2 1 0 1']);
  expect(played(await analyze({ game: '1' }))[0]).toBe('a1 1 0 1');
});

it('counts no game that is running, called off, imported, from a position, against the computer or elsewhere', async () => {
  const { discord, win, begin, type, run, analyze, white, black, watcher, admin } = await startAnalysing();
  await win([white, black], discord.addChannel(discord.addGuild()));
  await run(white, 'import', { ...three, text: 'a1 a2 b1 b2 c1' });
  await run(white, 'computer', { ...three, color: 'white' });
  await run(white, 'move', { move: 'a1' });
  await run(white, 'move', { move: 'b3' });
  await run(white, 'resign');
  await begin(three, [watcher, admin]);
  await type('a1', [watcher]);
  await run(admin, 'resign');
  await begin({ ...three, position: '...B..W.. w 2 2' }, [watcher, admin]);
  await type('b1 b2 c1', [watcher, admin]);
  await begin(three, [watcher, admin]);
  await type('a1 a2 b1', [watcher, admin]);
  expect(played(await analyze(three))).toEqual([]);
  expect(played(await analyze({ position: '...B..W.. w 2 2' }))).toEqual([]);
});

it('counts a game only for those who can see its channel', async () => {
  const { discord, win, analyze, guild, channel, white, black, watcher } = await startAnalysing();
  const hidden = discord.addChannel(guild, 'hidden');
  discord.restrict(hidden, white, black);
  await win([white, black], hidden);
  await win([white, black], discord.addThread(channel));
  expect(played(await analyze(three))).toEqual(['a3 2 0 0']);
  expect(played(await analyze(three, watcher))).toEqual(['a3 1 0 0']);
});

it('follows an arbiter’s rulings', async () => {
  const { win, run, analyze, admin } = await startAnalysing();
  await win();
  await run(admin, 'arbiter result', { game: '1', result: 'draw', reason: 'Agreed' });
  expect(played(await analyze(three))).toEqual(['a3 0 1 0']);
  await run(admin, 'arbiter result', { game: '1', result: 'void', reason: 'Replayed' });
  expect(played(await analyze(three))).toEqual([]);
});

it('works off a backlog between the rounds of upkeep', async () => {
  const { win, play, query } = await startAnalysing();
  await win();
  const { store } = play();
  const due = vi.spyOn(store.openings, 'due');
  for (let batch = 0; batch < 3; batch++) due.mockReturnValueOnce(Array(OPENINGS_BATCH).fill(1));
  const scheduler = new Scheduler(play(), { attempt: (work) => work() });
  const count = vi.spyOn(store.openings, 'count');
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  scheduler.runRound();
  vi.runAllTimers();
  vi.useRealTimers();
  expect(count).toHaveBeenCalledTimes(3 * OPENINGS_BATCH);
  expect(query('SELECT white FROM openingMoves').map(({ white }) => white)).toEqual([1, 1, 1, 1, 1]);
});

it('goes with the rest of a server’s data', async () => {
  const { discord, win, query, restart, guild } = await startAnalysing();
  await win();
  const rows = () => ['Books', 'Moves', 'Entries'].map((table) => query(`SELECT * FROM opening${table}`).length);
  expect(rows()).toEqual([1, 3 + 2, 1]);
  await restart(0, () => discord.removeBot(guild));
  await restart(91 * DAY);
  expect(rows()).toEqual([0, 0, 0]);
});
