import { copyFileSync, readFileSync, statfsSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, it, vi } from 'vitest';
import { removeOldCopies } from '../../src/store/migrationCopies.js';
import { scratchDirectory } from '../support/testBot.js';
import { COPY, contentsOf, firstDatabase, NOW, namesBeside, upgrade } from './migrations.js';

vi.mock('node:fs', async (importOriginal) => {
  const fs = await importOriginal<typeof import('node:fs')>();
  return { ...fs, statfsSync: vi.fn(fs.statfsSync) };
});

const WEEK = 7 * 24 * 60 * 60 * 1000;
const LATER = ['DROP TABLE reviews'];

const beside = (path: string, name: string): string => join(dirname(path), name);

it('can be restored for the earlier release, like any backup', () => {
  const path = firstDatabase();
  const before = contentsOf(path);
  upgrade(path, LATER);
  expect(() => upgrade(path, [])).toThrow(/newer release/);
  copyFileSync(beside(path, COPY), path);
  upgrade(path, []);
  expect(contentsOf(path)).toEqual(before);
});

it.skipIf(process.platform === 'win32')('can be read by its owner alone', () => {
  const path = firstDatabase();
  upgrade(path, LATER);
  expect(statSync(beside(path, COPY)).mode & 0o777).toBe(0o600);
});

it('is made afresh after a failed attempt', () => {
  const path = firstDatabase();
  expect(() => upgrade(path, ['SELECT * FROM nowhere'])).toThrow(/nowhere/);
  new Sqlite(path).exec("INSERT INTO players VALUES ('3', '{}')").close();
  upgrade(path, LATER);
  expect(contentsOf(beside(path, COPY)).players).toHaveLength(1);
});

it('clears what a killed copy left', () => {
  const path = firstDatabase();
  for (const end of ['partial', 'partial-journal']) writeFileSync(beside(path, `${COPY}.77.${end}`), 'half');
  upgrade(path, LATER);
  expect(namesBeside(path)).toEqual([COPY]);
});

it('refuses a disk with room for the copy but not the migration, and changes nothing', () => {
  const path = firstDatabase();
  const before = readFileSync(path);
  vi.mocked(statfsSync).mockReturnValueOnce({ ...statfsSync(path), bsize: 1, bavail: 2 * before.length });
  expect(() => upgrade(path, LATER)).toThrow(/needs \d+ MB of free disk space/);
  expect([readFileSync(path).equals(before), namesBeside(path)]).toEqual([true, []]);
});

it.each([
  ['by upkeep', removeOldCopies],
  ['at a start', (path: string, now: number) => upgrade(path, LATER, { now })],
])('is removed after a week %s, and a host’s own files are not', (_, tidy) => {
  const path = firstDatabase();
  upgrade(path, LATER);
  const own = ['merels.db.backup', `${COPY}.kept`, 'other.db.schema-1.backup'];
  for (const name of own) writeFileSync(beside(path, name), '');
  tidy(path, NOW + WEEK - 1);
  expect(namesBeside(path)).toContain(COPY);
  tidy(path, NOW + WEEK);
  expect(namesBeside(path)).not.toContain(COPY);
  tidy(path, Date.now() + 2 * WEEK);
  expect(namesBeside(path).sort()).toEqual(own);
});

it('stands beside the real file of a linked database', () => {
  const [path, link] = [firstDatabase(), join(scratchDirectory(), 'link.db')];
  symlinkSync(path, link);
  upgrade(link, LATER);
  expect(namesBeside(path)).toEqual([COPY]);
  removeOldCopies(link, NOW + WEEK);
  expect(namesBeside(path)).toEqual([]);
});
