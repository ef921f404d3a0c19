import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite, { type Database } from 'better-sqlite3';

const MIGRATIONS = new URL('../../migrations/', import.meta.url);

/** "Mrls", in the file's header. */
const APPLICATION_ID = 0x4d726c73;

/** Waiting blocks every game, and Discord wants an answer in three seconds. */
const LOCK_WAIT_MS = 100;

/** A database that cannot be used. The message is a sentence for the host. */
export class DatabaseError extends Error {}

export function isStorageFault(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN)/.test(error.code);
}

/** Opens or creates the database for this process alone, and brings its schema up to date. */
export function openDatabase(path: string): { db: Database; close(): void } {
  const opened: Database[] = [];
  const close = (): void => {
    for (const connection of opened) connection.close();
  };
  try {
    mkdirSync(dirname(path), { recursive: true });
    const db = new Sqlite(path);
    opened.push(db);
    const migrations = readdirSync(MIGRATIONS).sort();
    refuseForeign(db, path, migrations.length);
    opened.push(claim(path));
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('secure_delete = ON');
    migrate(db, migrations);
    db.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    return { db, close };
  } catch (error) {
    close();
    if (error instanceof DatabaseError) throw error;
    throw new DatabaseError(`The database at ${path} (DATABASE_PATH) cannot be used: ${(error as Error).message}.`);
  }
}

function versionOf(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

function refuseForeign(db: Database, path: string, latest: number): void {
  if (versionOf(db) > latest) {
    throw new DatabaseError(`The database at ${path} comes from a newer release of Merels: upgrade Merels to open it.`);
  }
  const isEmpty = db.prepare('SELECT 1 FROM sqlite_schema').get() === undefined;
  if (!isEmpty && db.pragma('application_id', { simple: true }) !== APPLICATION_ID) {
    throw new DatabaseError(`The database at ${path} belongs to another program: choose another DATABASE_PATH.`);
  }
}

/** Locks a file beside the database. The system lets go when the process ends, however it ends. */
function claim(path: string): Database {
  const lock = new Sqlite(`${realpathSync(path)}.lock`, { timeout: 0 });
  try {
    return lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new DatabaseError(`Another Merels bot is already running on ${path}: stop it first, or both would answer.`);
  }
}

function migrate(db: Database, migrations: readonly string[]): void {
  db.transaction(() => {
    for (const name of migrations.slice(versionOf(db))) db.exec(readFileSync(new URL(name, MIGRATIONS), 'utf8'));
    // Written at every start, so that a read-only file is found now and not at the first move.
    db.pragma(`application_id = ${APPLICATION_ID}`);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}

/** Copies one consistent moment of a database, which may be in use, to a new file. */
export function backUpDatabase(path: string, target: string): void {
  if (!existsSync(path)) throw new DatabaseError(`There is no database at ${path} (DATABASE_PATH) to back up.`);
  if (existsSync(target)) throw new DatabaseError(`${target} already exists: choose a new name for the backup.`);
  let db: Database | undefined;
  try {
    mkdirSync(dirname(target), { recursive: true });
    db = new Sqlite(path, { fileMustExist: true });
    db.prepare('VACUUM INTO ?').run(target);
  } catch (error) {
    throw new DatabaseError(`The backup to ${target} failed: ${(error as Error).message}.`);
  } finally {
    db?.close();
  }
}
