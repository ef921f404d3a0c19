import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { expect, it, onTestFinished } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { scratchDirectory } from '../support/testBot.js';
import { killMigration } from './killMigration.js';
import { COPY, contentsOf, firstDatabase, migrationsWith, namesBeside, upgrade } from './migrations.js';

const REBUILD = `
-- Step: Rebuild the matches
CREATE TABLE newMatches (id INTEGER PRIMARY KEY, moves TEXT NOT NULL) STRICT;
INSERT INTO newMatches SELECT id, moves FROM matches;
DROP TABLE matches;
ALTER TABLE newMatches RENAME TO matches;
-- Step: Rebuild the members
CREATE TABLE newMembers (userId TEXT, realmId TEXT, PRIMARY KEY (userId, realmId)) STRICT;
INSERT INTO newMembers SELECT userId, realmId FROM members;
DROP TABLE members;
ALTER TABLE newMembers RENAME TO members;
`;

function openWith(path: string, ...later: string[]): Database {
  const { db, close } = openDatabase(path, { migrationsFolder: migrationsWith(...later) });
  onTestFinished(close);
  return db;
}

it('keeps the rows that refer to a rebuilt table', () => {
  const path = firstDatabase();
  const { reviews, rivals } = contentsOf(path);
  upgrade(path, [REBUILD]);
  expect([reviews, rivals]).toMatchObject([{ length: 1 }, { length: 2 }]);
  expect(contentsOf(path)).toMatchObject({ version: 2, reviews, rivals });
});

it('leaves foreign keys in force, and the other settings as at any start', () => {
  const [migrated, plain] = [openWith(firstDatabase(), REBUILD), openWith(firstDatabase())];
  for (const name of ['foreign_keys', 'cache_size', 'temp_store', 'secure_delete', 'synchronous']) {
    expect(migrated.pragma(name), name).toEqual(plain.pragma(name));
  }
  migrated.exec('DELETE FROM matches');
  expect(migrated.prepare('SELECT * FROM reviews').all()).toEqual([]);
});

it.each([
  ['breaks a reference', 'DELETE FROM matches', /reviews.*matches/],
  ['fails', 'SELECT * FROM nowhere', /no such table: nowhere/],
])('undoes every migration if the last %s', (_, sql, cause) => {
  const path = firstDatabase();
  const before = contentsOf(path);
  expect(() => upgrade(path, [REBUILD, sql])).toThrow(cause);
  expect(contentsOf(path)).toEqual(before);
});

it('does not check references at a start with nothing to migrate', () => {
  const path = firstDatabase();
  const { db, close } = openDatabase(path, { migrationsFolder: migrationsWith() });
  db.exec('PRAGMA foreign_keys = OFF; DELETE FROM matches');
  close();
  expect([upgrade(path, []), namesBeside(path)]).toEqual([[], []]);
});

it('reports the copy, each step of every file, and the end', () => {
  const path = firstDatabase();
  const opening = 'CREATE TABLE notes (text);\r\n-- Step: Take a note\r\nINSERT INTO notes VALUES (1);';
  expect(upgrade(path, [REBUILD, opening, 'INSERT INTO notes VALUES (2)'])).toEqual([
    expect.stringContaining(COPY),
    expect.stringMatching(/1 of 4: Rebuild the matches$/),
    expect.stringMatching(/2 of 4: Rebuild the members$/),
    expect.stringMatching(/3 of 4: Take a note$/),
    expect.stringMatching(/4 of 4: 004-later.sql$/),
    expect.any(String),
    expect.stringContaining('schema 4'),
  ]);
  expect(contentsOf(path).notes).toEqual([{ text: 1 }, { text: 2 }]);
});

it('makes no copy of a new database, and reports nothing', () => {
  const path = join(scratchDirectory(), 'merels.db');
  expect([upgrade(path, [REBUILD]), namesBeside(path), contentsOf(path).version]).toEqual([[], [], 2]);
});

it('empties the log, and leaves no trace of what was dropped', () => {
  const path = firstDatabase();
  expect(readFileSync(path).includes('Light')).toBe(true);
  openWith(path, REBUILD);
  expect([statSync(`${path}-wal`).size, readFileSync(path).includes('Light')]).toEqual([0, false]);
});

it('loses nothing when killed in the middle, and succeeds at the next start', async () => {
  const path = firstDatabase();
  const before = contentsOf(path);
  // With so small a cache, the unfinished work reaches the disk.
  const endless = `
PRAGMA cache_size = 1;
CREATE TABLE filler AS SELECT zeroblob(2000000);
-- Step: Count for ever
WITH RECURSIVE numbers (n) AS (VALUES (1) UNION ALL SELECT n FROM numbers) SELECT count(*) FROM numbers;`;
  await killMigration(path, migrationsWith(REBUILD + endless), (line) => line.includes('Count for ever'));

  upgrade(path, [REBUILD]);
  expect(namesBeside(path)).toEqual([COPY]);
  // The second attempt's copy shows what it found.
  expect(contentsOf(join(dirname(path), COPY))).toEqual(before);
  expect(contentsOf(path)).toMatchObject({ version: 2, reviews: before.reviews, rivals: before.rivals });
});
