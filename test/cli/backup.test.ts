import { copyFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { expectRefusal, openHost } from './host.js';

it('copies a live database, from which a game is restored and played on', async () => {
  const { merels, start, play, run, press, moves, directory, databasePath, white, black } = await openHost();
  const program = await start();
  const board = await play('d6 d2');
  expect(await merels(['backup', 'copies/monday.db']).exited).toMatchObject({ code: 0, stderr: '' });
  await expectRefusal(merels(['backup', 'copies/monday.db']), /already exists/);
  await expectRefusal(merels(['backup', 'copies/tuesday.db'], { fileBlocks: 128 }), /backup to .* failed/);
  expect(readdirSync(join(directory, 'copies'))).toEqual(['monday.db']);
  await press(white, board, 'a1');
  await program.stop('SIGKILL');

  copyFileSync(join(directory, 'copies/monday.db'), databasePath);
  await expectRefusal(merels(['start']), /merels.db-wal is left from before the backup was restored: delete it/);
  rmSync(`${databasePath}-wal`);
  await start();
  await press(white, board, 'g7');
  await run(black, 'move', { move: 'a1' });
  expect(moves()).toBe('d6 d2 g7 a1');
});

it('says so if there is nothing to copy', async () => {
  const { merels, directory } = await openHost();
  await expectRefusal(merels(['backup', 'copy.db']), /no database at data\/merels.db/);
  expect(readdirSync(directory)).toEqual([]);
});
