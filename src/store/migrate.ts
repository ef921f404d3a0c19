import type { Database } from 'better-sqlite3';
import { DatabaseError } from './databaseError.js';
import { copyBeforeMigrating, copyPathOf } from './migrationCopies.js';
import type { Migration } from './migrationFiles.js';

/** "Mrls", in the file's header. */
export const APPLICATION_ID = 0x4d726c73;

export type OnProgress = (message: string) => void;

const WHILE_MIGRATING: Readonly<Record<string, number | string>> = {
  // Or dropping a table would empty those that refer to it. SQLite ignores this one inside a transaction.
  foreign_keys: 'OFF',
  // 64 MiB, and as much again for sorting. The rest goes to the disk, so memory does not grow with the database.
  cache_size: -65_536,
  temp_store: 'FILE',
};

export function versionOf(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

/** Records whose database this is, and the version of its schema. */
export function stamp(db: Database, version: number): void {
  db.pragma(`application_id = ${APPLICATION_ID}`);
  db.pragma(`user_version = ${version}`);
}

/** Brings the schema up to date, wholly or not at all. A database that is not new is copied first. */
export function migrate(db: Database, migrations: readonly Migration[], now: number, onProgress?: OnProgress): void {
  const version = versionOf(db);
  if (version === migrations.length) return;
  const report = version > 0 ? onProgress : undefined;
  if (version > 0) {
    const copy = copyPathOf(db.name, version);
    report?.(`Upgrading the database: copying it to ${copy}, which is kept for a week`);
    copyBeforeMigrating(db, copy, now);
  }
  const steps = migrations.slice(version).flat();
  const applySteps = db.transaction(() => {
    for (const [index, { title, sql }] of steps.entries()) {
      report?.(`Upgrading the database, step ${index + 1} of ${steps.length}: ${title}`);
      db.exec(sql);
    }
    report?.('Upgrading the database: checking and saving');
    requireWholeReferences(db);
    stamp(db, migrations.length);
  });
  withSettings(db, WHILE_MIGRATING, applySteps.immediate);
  report?.(`The database is upgraded to schema ${migrations.length}`);
}

function withSettings(db: Database, settings: typeof WHILE_MIGRATING, work: () => void): void {
  const before = Object.keys(settings).map((name) => [name, db.pragma(name, { simple: true })]);
  for (const [name, value] of Object.entries(settings)) db.pragma(`${name} = ${value}`);
  try {
    work();
  } finally {
    for (const [name, value] of before) db.pragma(`${name} = ${value}`);
  }
}

function requireWholeReferences(db: Database): void {
  const broken = db.prepare<[], { table: string; parent: string }>('PRAGMA foreign_key_check').get();
  if (!broken) return;
  throw new DatabaseError(
    `The database at ${db.name} was left as it was: after the upgrade, a row of ${broken.table} would have ` +
      `referred to a missing row of ${broken.parent}.`,
  );
}
