import type { Database, RunResult, Statement } from 'better-sqlite3';

/** Runs statements, preparing each once. */
export class Sql {
  readonly #statements = new Map<string, Statement>();
  readonly #inTransaction: (work: () => unknown) => unknown;

  constructor(private readonly db: Database) {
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
    return this.#inTransaction(work) as Value;
  }

  /** Commits without waiting for the disk. A power cut may lose the work, until the next ordinary commit. */
  withoutSync<Value>(work: () => Value): Value {
    this.db.exec('PRAGMA synchronous = NORMAL');
    try {
      return work();
    } finally {
      this.db.exec('PRAGMA synchronous = FULL');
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
