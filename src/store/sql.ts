import type { Database, RunResult, Statement } from 'better-sqlite3';
import type { LogSync } from './logSync.js';

/** Runs statements, preparing each once. */
export class Sql {
  readonly #statements = new Map<string, Statement>();
  readonly #inTransaction: (work: () => unknown) => unknown;

  #mustSync = true;

  constructor(
    private readonly db: Database,
    private readonly logSync: LogSync,
  ) {
    this.#inTransaction = db.transaction((work: () => unknown) => work()).immediate;
  }

  get inTransaction(): boolean {
    return this.db.inTransaction;
  }

  get<Row>(source: string, ...values: unknown[]): Row | undefined {
    return this.#prepared(source).get(...values) as Row | undefined;
  }

  all<Row>(source: string, ...values: unknown[]): Row[] {
    return this.#prepared(source).all(...values) as Row[];
  }

  /** The first column of every row. */
  column<Value>(source: string, ...values: unknown[]): Value[] {
    const statement = this.#prepared(source).pluck();
    try {
      return statement.all(...values) as Value[];
    } finally {
      statement.pluck(false);
    }
  }

  run(source: string, ...values: unknown[]): RunResult {
    return this.#prepared(source).run(...values);
  }

  /** All of the work commits, or none. */
  transaction<Value>(work: () => Value): Value {
    if (this.#mustSync) this.logSync.noteCommit();
    return this.#inTransaction(work) as Value;
  }

  /** For commits that nothing waits to see on the disk. A power cut may lose them, until the next ordinary one. */
  withoutSync<Value>(work: () => Value): Value {
    this.#mustSync = false;
    try {
      return work();
    } finally {
      this.#mustSync = true;
    }
  }

  /** Moves the write-ahead log into the database, so that erased data lingers in neither. */
  flushLog(): void {
    this.db.pragma('wal_checkpoint(TRUNCATE)');
  }

  #prepared(source: string): Statement {
    let statement = this.#statements.get(source);
    if (!statement) {
      statement = this.db.prepare(source);
      this.#statements.set(source, statement);
    }
    return statement;
  }
}
