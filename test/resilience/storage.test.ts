import { copyFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { en } from '../../src/locales/translator.js';
import { DAY, MINUTE, SECOND } from '../../src/model/time.js';
import { backUpDatabase } from '../../src/store/backup.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';
import { openGame } from './support.js';

function connect({ databasePath }) {
  const db = new Sqlite(databasePath);
  onTestFinished(() => db.close());
  return db;
}

it('goes on with other games’ timeouts when one game cannot be read', async () => {
  const game = await openGame({ expectErrors: true });
  await game.begin();
  connect(game).exec("UPDATE games SET moves = 'zz' WHERE id = 1");
  await game.advance(3 * DAY);
  expect(game.query('SELECT id FROM games WHERE endedAt IS NOT NULL')).toEqual([{ id: 2 }]);
});

describe.each([
  ['a move that cannot be read', "moves = 'zz'"],
  ['a move that is illegal', "moves = 'd6 d6 d6'"],
  ['broken JSON', "offers = '{'"],
  ['no level', 'level = NULL'],
  ['unknown rules', "ruleSet = 'chess'"],
])('a game against the computer with %s', (_, damage) => {
  async function openDamaged() {
    const bot = await openGame({ expectErrors: true });
    await bot.run(bot.white, 'computer', { color: 'white', level: 1 });
    const spoil = () =>
      connect(bot).exec(
        `UPDATE games SET moves = 'd6', computerToMove = 1 WHERE id = 2; UPDATE games SET ${damage} WHERE id = 2`,
      );
    return { ...bot, spoil };
  }

  it('is set aside whole, and logged once', async () => {
    const { spoil, advance, query, logged, run, white } = await openDamaged();
    spoil();
    for (let round = 0; round < 3; round++) await advance(MINUTE);
    expect(logged.filter(({ level }) => level === 'error')).toMatchObject([{ game: 2 }]);
    expect(query("SELECT id, content ->> 'white' AS white FROM damagedRows")).toEqual([{ id: 2, white: white.id }]);
    expect((await run(white, 'move', { move: 'a1' })).content).toContain('#1');
  });

  it.each([true, false])('is downloaded and erased with the rest (set aside: %s)', async (isSetAside) => {
    const { pressTwice, spoil, settle, run, press, query, databasePath, white } = await openDamaged();
    const panel = await run(white, 'preferences');
    spoil();
    if (isSetAside) await settle();
    else connect({ databasePath }).exec('UPDATE games SET computerToMove = 0');
    const data = JSON.parse(Buffer.from((await press(white, panel, 'download')).files[0].bytes).toString());
    expect([...data.games, ...data.damagedRows].map(({ id }) => id)).toEqual([1, 2]);
    await pressTwice(white, panel, 'erase', `erase:${white.id}`);
    expect(query('SELECT id FROM numbers')).toEqual([{ id: 1 }]);
  });
});

describe('after a backup is restored', () => {
  async function backUp(bot) {
    const copy = `${bot.databasePath}.copy`;
    backUpDatabase(bot.databasePath, copy);
    return () => bot.restart(0, () => copyFileSync(copy, bot.databasePath));
  }

  it('the Accept of a lost challenge takes no other', async () => {
    const bot = await startTestBot();
    const { run, press, query, white, black, watcher } = bot;
    const restore = await backUp(bot);
    const lost = await run(white, 'challenge');
    await restore();
    await run(watcher, 'challenge');
    expectPrivate(await press(black, lost, en('buttons.accept')), en('problems.challengeGone'));
    expect(query('SELECT id FROM games')).toEqual([]);
  });

  it('the buttons of a lost game do not reach the game that has its number', async () => {
    const bot = await startTestBot();
    const { begin, press, query, white, watcher } = bot;
    const restore = await backUp(bot);
    const lost = await begin();
    await restore();
    const board = await begin({}, [white, watcher]);
    for (const customId of ['point:1:0:d6', 'resign:1:lose']) {
      expectPrivate(await press(white, lost, { customId }), en('problems.unknownGame'));
      bot.skip(SECOND);
    }
    await press(white, board, 'a1');
    expect(query('SELECT id, moves, reason FROM games')).toEqual([{ id: 1, moves: 'a1', reason: null }]);
  });
});

describe('a locked database', () => {
  it('refuses changes truthfully, still shows the game, and lets it go on afterwards', async () => {
    const game = await openGame({ expectErrors: true });
    const { run, press, board, moves, ending, white, black } = game;
    const db = connect(game).exec('BEGIN IMMEDIATE');
    const unchanged = en('problems.storage');
    expectPrivate(await run(white, 'move', { move: 'a1' }), unchanged);
    expectPrivate(await press(white, board(), 'a1'), unchanged);
    expectPrivate(await run(black, 'resign'), unchanged);
    expectPrivate(await run(black, 'challenge'), unchanged);
    expect((await run(white, 'board')).content).toContain('`d2`');
    db.exec('ROLLBACK');
    expect([moves(), ending()]).toEqual(['d6 d2', null]);
    await press(white, board(), 'a1');
    expect(moves()).toBe('d6 d2 a1');
  });

  it('stops the clocks from the first refused move, and says so once', async () => {
    const game = await openGame({ terms: { clock: '5+5' }, expectErrors: true });
    const { run, skip, advance, settle, timesLogged, white } = game;
    const db = connect(game).exec('BEGIN IMMEDIATE');
    skip(SECOND);
    await run(white, 'move', { move: 'a1' });
    for (let day = 0; day < 3; day++) await advance(DAY);
    db.exec('ROLLBACK');
    await settle();
    await advance(MINUTE);
    expect((await run(white, 'move', { move: 'a1' })).content).toContain('⚪ 4:04');
    expect([timesLogged('The database takes no writes'), timesLogged('The database takes writes')]).toEqual([1, 1]);
  });
});

it('keeps neither the ending nor a rating, if the last write of a result fails', async () => {
  const game = await openGame({ expectErrors: true });
  const { run, query, ending, white } = game;
  const db = connect(game);
  db.exec("CREATE TRIGGER failing BEFORE UPDATE OF reason ON games BEGIN SELECT raise(FAIL, 'no'); END");
  expectPrivate(await run(white, 'resign'), en('trouble.unexpected'));
  expect([ending(), query('SELECT * FROM ratings'), query('SELECT * FROM rivals')]).toEqual([null, [], []]);
  db.exec('DROP TRIGGER failing');
  await run(white, 'resign');
  expect(ending()).toEqual({ reason: 'resigned', winner: 1 });
});
