import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';
import { DatabaseError } from './databaseError.js';

/** Writes one consistent moment of a database to a file with these permissions. It is on the disk when this returns. */
export function writeCopy(db: Database, target: string, mode: number): void {
  // Half a copy must never bear the final name.
  const partial = `${target}.${process.pid}.partial`;
  // Made here, because SQLite would let everybody read it. An earlier process may have had the same id.
  rmSync(partial, { force: true });
  closeSync(openSync(partial, 'wx', mode));
  try {
    db.pragma('synchronous = FULL');
    db.prepare('VACUUM INTO ?').run(partial);
    renameSync(partial, target);
  } finally {
    for (const leftover of [partial, `${partial}-journal`]) rmSync(leftover, { force: true });
  }
  syncFolder(dirname(target));
}

/** Makes a new name outlast a power cut. Windows has no way to ask for that. */
function syncFolder(path: string): void {
  if (process.platform === 'win32') return;
  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}

/** Copies a database, which may be in use, to a new file. */
export function backUpDatabase(path: string, target: string): void {
  if (!existsSync(path)) throw new DatabaseError(`There is no database at ${path} (DATABASE_PATH) to back up.`);
  if (existsSync(target)) throw new DatabaseError(`${target} already exists: choose a new name for the backup.`);
  let db: Database | undefined;
  try {
    mkdirSync(dirname(target), { recursive: true });
    db = new Sqlite(path, { fileMustExist: true });
    writeCopy(db, target, (statSync(path).mode & 0o066) | 0o600);
  } catch (error) {
    throw new DatabaseError(`The backup to ${target} failed: ${(error as Error).message}.`);
  } finally {
    db?.close();
  }
}
