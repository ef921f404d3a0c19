import fs from 'node:fs';
import { expect, it, vi } from 'vitest';
import { startTestBot } from '../support/testBot.js';

const disk = vi.hoisted(() => ({ held: undefined }));

vi.mock('node:fs', async (original) => {
  const real = await original();
  const fdatasync = (file, done) => (disk.held ? disk.held.push({ file, done }) : real.fdatasync(file, done));
  return { ...real, fdatasync };
});

it('shows a move only once the write-ahead log is on the disk', async () => {
  const bot = await startTestBot();
  const { discord, channel, white, databasePath } = bot;
  await bot.begin();
  const before = bot.board().id;

  disk.held = [];
  const answer = discord.command(white, channel, 'move', { move: 'd6' });
  await vi.waitUntil(() => disk.held.length > 0, { timeout: 10_000 });
  const [{ file, done }] = disk.held;
  expect(fs.fstatSync(file).ino).toBe(fs.statSync(`${databasePath}-wal`).ino);
  expect(bot.query('SELECT moves FROM games')).toEqual([{ moves: 'd6' }]);
  await bot.hearGateway();
  expect(bot.board().id).toBe(before);

  disk.held = undefined;
  done(null);
  expect((await answer).message.content).toContain('d6');
});
