import {
  chmodSync,
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { openDatabase } from '../../src/store/database.js';
import { Sql } from '../../src/store/sql.js';
import { scratchDirectory } from '../support/testBot.js';

const newPath = () => join(scratchDirectory(), 'merels.db');

function makeOurs(path, sql = '') {
  const { db, close } = openDatabase(path);
  db.exec(sql);
  close();
}

function filesBeside(path) {
  const names = readdirSync(dirname(path)).filter((name) => !name.endsWith('-shm'));
  return names.map((name) => [name, readFileSync(join(dirname(path), name), 'base64')]);
}

it('creates the file and its folder, with a write-ahead log', () => {
  const { db, close } = openDatabase(join(scratchDirectory(), 'new/folder/merels.db'));
  const settings = ['journal_mode', 'synchronous', 'foreign_keys', 'user_version'];
  const values = settings.map((name) => db.pragma(name, { simple: true }));
  expect(values).toEqual(['wal', 1, 1, readdirSync('migrations').length]);
  close();
});

describe('refuses, and leaves byte for byte as it was,', () => {
  it.each([
    ['a database from a newer release', (path) => makeOurs(path, 'PRAGMA user_version = 999'), /newer release/],
    [
      'one whose newer release was killed',
      (path) => {
        const source = newPath();
        const { db, close } = openDatabase(source);
        db.pragma('user_version = 999');
        for (const end of ['', '-wal']) copyFileSync(source + end, path + end);
        close();
      },
      /newer release/,
    ],
    ['another program’s', (path) => new Sqlite(path).exec('CREATE TABLE notes (text)').close(), /another program/],
    [
      'another program’s, at a high version',
      (path) => new Sqlite(path).exec('PRAGMA user_version = 40; CREATE TABLE notes (text)').close(),
      /another program/,
    ],
    ['a text file', (path) => writeFileSync(path, 'Milk and eggs.\n'.repeat(50)), /not a database/],
    [
      'a database that was cut short',
      (path) => {
        makeOurs(path);
        truncateSync(path, 20_000);
      },
      /malformed/,
    ],
    [
      'a database with a ruined page',
      (path) => {
        makeOurs(path);
        writeFileSync(path, readFileSync(path).fill(0xab, 5 * 4096, 6 * 4096));
      },
      /damaged|malformed/,
    ],
  ])('%s', (_, make, cause) => {
    const path = newPath();
    make(path);
    const before = filesBeside(path);
    expect(() => openDatabase(path)).toThrow(cause);
    expect(filesBeside(path)).toEqual(before);
  });
});

it('names a path that cannot hold a database', () => {
  const [folder, file] = [newPath(), newPath()];
  mkdirSync(folder);
  writeFileSync(file, '');
  for (const path of [folder, join(file, 'merels.db')]) {
    expect(() => openDatabase(path)).toThrow(`The database at ${path} (DATABASE_PATH) cannot be used`);
  }
});

// Root may write to any file.
it.skipIf(process.getuid?.() === 0)('refuses a read-only file, until that is put right', () => {
  const path = newPath();
  makeOurs(path);
  chmodSync(path, 0o444);
  expect(() => openDatabase(path)).toThrow(/permission denied/);
  chmodSync(path, 0o644);
  openDatabase(path).close();
});

it('is open once at a time, under whatever name', () => {
  const [path, link] = [newPath(), newPath()];
  const first = openDatabase(path);
  symlinkSync(path, link);
  for (const name of [path, link]) expect(() => openDatabase(name)).toThrow(/already running/);
  first.close();
  openDatabase(link).close();
});

it('gives whole rows and single columns from the same statement', () => {
  const sql = new Sql(new Sqlite(':memory:'));
  const source = 'SELECT 1 AS one';
  expect([sql.column(source), sql.get(source), sql.all(source)]).toEqual([[1], { one: 1 }, [{ one: 1 }]]);
});
