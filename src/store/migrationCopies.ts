import { readdirSync, realpathSync, rmSync, statfsSync, statSync, utimesSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Database } from 'better-sqlite3';
import { writeCopy } from './backup.js';
import { DatabaseError } from './databaseError.js';

const KEPT_MS = 7 * 24 * 60 * 60 * 1000;

/** What follows the database's name in a copy's name. The group is there while the copy is being written. */
const COPY_SUFFIX = /^\.schema-\d+\.backup(\.\d+\.partial(?:-journal)?)?$/;

/**
 * In sizes of the database: one for the copy, two for the log (the new tables, and the old ones wiped), and one for
 * the file's growth.
 */
const ROOM_NEEDED = 4;

/** Where the copy goes that is made before a database leaves this version of the schema. */
export function copyPathOf(path: string, version: number): string {
  return `${realpathSync(path)}.schema-${version}.backup`;
}

/** Makes the copy that a host can go back to, or refuses if the disk has no room for it and the migration. */
export function copyBeforeMigrating(db: Database, target: string, now: number): void {
  // What an interrupted attempt left takes up room, and its copy may lack games that were played since.
  removeOldCopies(db.name, now);
  rmSync(target, { force: true });
  db.pragma('wal_checkpoint(TRUNCATE)');
  requireRoom(db.name);
  // For the owner alone: a new file may get another group than the database has.
  writeCopy(db, target, 0o600);
  utimesSync(target, new Date(now), new Date(now));
}

function requireRoom(path: string): void {
  const { bavail, bsize } = statfsSync(path);
  const [needed, free] = [ROOM_NEEDED * statSync(path).size, bavail * bsize];
  if (free >= needed) return;
  throw new DatabaseError(
    `Upgrading the database at ${path} needs ${Math.ceil(needed / 1e6)} MB of free disk space, and there is ` +
      `${Math.floor(free / 1e6)} MB: make room, and start again.`,
  );
}

/**
 * Deletes unfinished copies, and those that are a week old: they still hold what users have since erased.
 * Only for the process that has the database open.
 */
export function removeOldCopies(path: string, now: number): void {
  const database = realpathSync(path);
  const [folder, prefix] = [dirname(database), basename(database)];
  for (const name of readdirSync(folder)) {
    const copy = name.startsWith(prefix) && COPY_SUFFIX.exec(name.slice(prefix.length));
    if (!copy) continue;
    const file = join(folder, name);
    if (copy[1] || statSync(file).mtime.getTime() + KEPT_MS <= now) rmSync(file);
  }
}
