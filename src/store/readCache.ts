import { LRUCache } from 'lru-cache';
import type { Sql } from './sql.js';

/** Rows that every move reads several times, and that seldom change. Whoever changes one must `forget` it. */
export class ReadCache<Value extends object> {
  readonly #values = new LRUCache<string, Value>({ max: 5000 });

  constructor(private readonly sql: Sql) {}

  get<Found extends Value | undefined>(key: string, read: () => Found): Value | Found {
    const kept = this.#values.get(key);
    if (kept) return kept;
    const value = read();
    // What a transaction reads may yet be rolled back.
    if (value && !this.sql.inTransaction) this.#values.set(key, value);
    return value;
  }

  forget(key: string): void {
    this.#values.delete(key);
  }

  forgetAll(): void {
    this.#values.clear();
  }
}
