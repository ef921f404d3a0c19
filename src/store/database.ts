import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite, { type Database } from 'better-sqlite3';
import { DatabaseError } from './databaseError.js';
import { tryLock } from './lock.js';
import { LogSync } from './logSync.js';
import { APPLICATION_ID, migrate, type OnProgress, stamp, versionOf } from './migrate.js';
import { removeOldCopies } from './migrationCopies.js';
import { readMigrations } from './migrationFiles.js';

const MIGRATIONS = fileURLToPath(new URL('../../migrations/', import.meta.url));

const JOURNAL_MODE_BYTE = 18;

/** Looking for damage reads every page, so a larger file would slow the start. */
const LARGEST_CHECKED = 32 * 2 ** 20;

/** Waiting blocks every game, and Discord wants an answer in three seconds. */
const LOCK_WAIT_MS = 100;

export interface DatabaseOptions {
  /** Told how a migration is going. The thread is busy until the end, so it must write at once. */
  readonly onProgress?: OnProgress;
  readonly now?: number;
  readonly migrationsFolder?: string;
}

export function isStorageFault(error: unknown): boolean {
  const faults = /^SQLITE_(BUSY|LOCKED|FULL|IOERR|READONLY|CANTOPEN|CORRUPT)/;
  return error instanceof Sqlite.SqliteError && faults.test(error.code);
}

export function unusable(path: string, error: unknown): DatabaseError {
  if (error instanceof DatabaseError) return error;
  return new DatabaseError(`The database at ${path} (DATABASE_PATH) cannot be used: ${(error as Error).message}.`);
}

/** Opens or creates the database for this process alone, and brings its schema up to date. */
export function openDatabase(
  path: string,
  { onProgress, now = Date.now(), migrationsFolder = MIGRATIONS }: DatabaseOptions = {},
): { db: Database; logSync: LogSync; close(): void } {
  const opened: { close(): void }[] = [];
  const close = (): void => {
    for (const each of opened.splice(0)) each.close();
  };
  try {
    mkdirSync(dirname(path), { recursive: true });
    const migrations = readMigrations(migrationsFolder);
    if (existsSync(path)) inspect(path, migrations.length);
    const db = new Sqlite(path);
    opened.push(db);
    opened.push(claim(path));
    db.pragma('journal_mode = WAL');
    db.pragma('synchronous = FULL');
    db.pragma('secure_delete = ON');
    migrate(db, migrations, now, onProgress);
    // Written at every start, so that a disk which takes no writes is found now and not at the first move.
    db.transaction(stamp).immediate(db, migrations.length);
    db.pragma(`busy_timeout = ${LOCK_WAIT_MS}`);
    // A migration leaves a log larger than the database. The start that ran it may have been killed just here.
    db.pragma('wal_checkpoint(TRUNCATE)');
    removeOldCopies(path, now);
    const logSync = new LogSync(logPathOf(path));
    opened.push(logSync);
    db.pragma('synchronous = NORMAL');
    return { db, logSync, close };
  } catch (error) {
    close();
    throw unusable(path, error);
  }
}

function logPathOf(path: string): string {
  return `${realpathSync(path)}-wal`;
}

/** Refuses a file that is not ours to open, and leaves it as it was. */
function inspect(path: string, latest: number): void {
  // SQLite would leave read-only files beside a read-only database, which go on refusing once that is put right.
  accessSync(path, constants.W_OK);
  const log = logPathOf(path);
  const hasLog = !!statSync(log, { throwIfNoEntry: false })?.size;
  if (hasLog && isBackup(path)) {
    // SQLite would play the old database's log into the restored one, and ruin it.
    throw new DatabaseError(`${log} is left from before the backup was restored: delete it, and start again.`);
  }
  // A connection that may write moves the log into the file as it closes.
  const db = new Sqlite(path, { readonly: hasLog });
  try {
    const owner = db.pragma('application_id', { simple: true });
    const isBlank = owner === 0 && versionOf(db) === 0 && !db.prepare('SELECT 1 FROM sqlite_schema').get();
    if (!isBlank && owner !== APPLICATION_ID) {
      throw new DatabaseError(`The database at ${path} belongs to another program: choose another DATABASE_PATH.`);
    }
    if (versionOf(db) > latest) {
      throw new DatabaseError(
        `The database at ${path} comes from a newer release of Merels: upgrade Merels to open it.`,
      );
    }
    if (statSync(path).size <= LARGEST_CHECKED && db.pragma('quick_check(1)', { simple: true }) !== 'ok') {
      throw new DatabaseError(`The database at ${path} is damaged: restore a backup.`);
    }
  } finally {
    db.close();
  }
}

/** Until it is first opened, a backup's header says that it has no write-ahead log. */
function isBackup(path: string): boolean {
  const [header, file] = [Buffer.alloc(JOURNAL_MODE_BYTE + 1), openSync(path, 'r')];
  readSync(file, header);
  closeSync(file);
  return header[JOURNAL_MODE_BYTE] === 1;
}

/** Locks a file beside the database. */
function claim(path: string): Database {
  const lock = tryLock(`${realpathSync(path)}.lock`);
  if (lock) return lock;
  throw new DatabaseError(`Another Merels bot is already running on ${path}: stop it first, or both would answer.`);
}
