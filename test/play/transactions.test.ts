import Sqlite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { MINUTE } from '../../src/model/time.js';
import { MAX_HEAVY_PER_MINUTE } from '../../src/play/heavyWork.js';
import { MAX_RUNNING_GAMES } from '../../src/play/lobby/limits.js';
import { en, says } from '../support/messages.js';
import { expectPrivate, startTestBot } from '../support/testBot.js';

it('commits the last move, the result and both ratings together or not at all', async () => {
  const { begin, type, run, query, databasePath, white, black } = await startTestBot({ expectErrors: true });
  await begin({ variant: 'three' });
  await type('a1 a2 b1 b2');
  const db = new Sqlite(databasePath);
  db.exec(
    `CREATE TRIGGER spoil BEFORE INSERT ON ratings WHEN new.userId = '${black.id}' BEGIN SELECT raise(ABORT, 'no'); END`,
  );
  expectPrivate(await run(white, 'move', { move: 'c1' }), says('trouble.unexpected'));
  expect(query('SELECT moves, reason FROM games')).toEqual([{ moves: 'a1 a2 b1 b2', reason: null }]);
  expect(query('SELECT userId FROM ratings UNION SELECT userId FROM members WHERE wins > 0')).toEqual([]);

  db.exec('DROP TRIGGER spoil').close();
  expect((await run(white, 'move', { move: 'c1' })).content).toContain('(+162)');
});

it('limits one player’s running games, until one ends', async () => {
  const { discord, run, press, channel, white, black } = await startTestBot();
  const challenge = await run(black, 'challenge', { opponent: white });
  for (let game = 0; game < MAX_RUNNING_GAMES; game++)
    await discord.command(white, channel, 'computer', { color: 'white' });
  for (const name of ['computer', 'challenge'])
    expectPrivate(await run(white, name), says('trouble.tooManyGames', { limit: 100 }));
  expectPrivate(await press(white, challenge, en('buttons.accept')), says('trouble.tooManyGames', { limit: 100 }));
  await run(white, 'resign', { game: '1' });
  expect((await press(white, challenge, en('buttons.accept'))).ephemeral).toBe(false);
});

it('limits one player’s heavy commands, and says when to try again', async () => {
  const { run, advance, now, white, black } = await startTestBot();
  const load = (user) => run(user, 'import', { text: 'd6 f4' });
  for (let count = 0; count < MAX_HEAVY_PER_MINUTE; count++) expect((await load(white)).ephemeral).toBe(false);
  expectPrivate(await load(white), says('trouble.slowDown', { when: `<t:${(now() + MINUTE) / 1000}:R>` }));
  expect((await load(black)).ephemeral).toBe(false);
  await advance(MINUTE);
  expect((await load(white)).ephemeral).toBe(false);
});
