import Sqlite, { type Database } from 'better-sqlite3';

/**
 * Locks a file until the result is closed. Undefined if another process holds it.
 * The system lets go when the process ends, however it ends.
 */
export function tryLock(path: string): Database | undefined {
  const lock = new Sqlite(path, { timeout: 0 });
  try {
    return lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
