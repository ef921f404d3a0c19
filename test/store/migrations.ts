import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { type DatabaseOptions, openDatabase } from '../../src/store/database.js';
import { scratchDirectory } from '../support/testBot.js';

export const NOW = Date.UTC(2027, 0, 10, 12);
export const COPY = 'merels.db.schema-1.backup';

/** A folder with the first release's schema, and then these migrations. */
export function migrationsWith(...later: string[]): string {
  const folder = scratchDirectory();
  copyFileSync('migrations/001-schema.sql', join(folder, '001-schema.sql'));
  for (const [index, sql] of later.entries()) writeFileSync(join(folder, `00${index + 2}-later.sql`), sql);
  return folder;
}

/** Opens and closes a database that is to have these later migrations, and gives the progress that was reported. */
export function upgrade(path: string, later: string[], options: DatabaseOptions = {}): string[] {
  const progress: string[] = [];
  const onProgress = (message: string): void => void progress.push(message);
  openDatabase(path, { migrationsFolder: migrationsWith(...later), now: NOW, onProgress, ...options }).close();
  return progress;
}

/** A database of the first schema, with a reviewed game between two members. */
export function firstDatabase(): string {
  const path = join(scratchDirectory(), 'merels.db');
  const { db, close } = openDatabase(path, { migrationsFolder: migrationsWith() });
  db.exec(`
    INSERT INTO members (userId, realmId, name) VALUES ('1', '9', 'Light'), ('2', '9', 'Dark');
    INSERT INTO rivals VALUES ('1', '9', '2', 1, 0, 0), ('2', '9', '1', 0, 0, 1);
    INSERT INTO matches (kind, realmId, white, black, variant, flying, rated, reachable, startedAt, channelId, locale,
      moves, draft, revision, state, turn, computerToMove)
    VALUES ('people', '9', '1', '2', 'three', 0, 1, 1, 0, '8', 'en-US', 'a1 a2 b1 b2 c1', '', 5, '{}', 1, 0);
    INSERT INTO reviews VALUES (1, '{}')`);
  close();
  return path;
}

/** The version, the schema and every row. */
export function contentsOf(path: string): Record<string, unknown> {
  const db = new Sqlite(path, { fileMustExist: true });
  try {
    const tables = db.prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    return {
      version: db.pragma('user_version', { simple: true }),
      schema: db.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all(),
      ...Object.fromEntries(tables.map((table) => [table, db.prepare(`SELECT * FROM ${table}`).all()])),
    };
  } finally {
    db.close();
  }
}

/** The names in a database's folder, other than SQLite's own files and the lock. */
export function namesBeside(path: string): string[] {
  return readdirSync(dirname(path)).filter((name) => !/^merels\.db(-wal|-shm|\.lock)?$/.test(name));
}
