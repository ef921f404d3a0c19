import Sqlite from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/model/time.js';
import { expectPrivate } from '../support/testBot.js';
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

describe('a locked database', () => {
  it('refuses changes truthfully, still shows the game, and lets it go on afterwards', async () => {
    const game = await openGame({ expectErrors: true });
    const { run, press, board, moves, ending, white, black } = game;
    const db = connect(game).exec('BEGIN IMMEDIATE');
    const unchanged = /could not save that, so nothing has changed/;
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
  expectPrivate(await run(white, 'resign'), /went wrong/);
  expect([ending(), query('SELECT * FROM ratings'), query('SELECT * FROM rivals')]).toEqual([null, [], []]);
  db.exec('DROP TRIGGER failing');
  expect((await run(white, 'resign')).content).toContain('wins');
});
