import type { Pseudonyms } from './pseudonyms.js';
import type { Sql } from './sql.js';

export class Blocks {
  constructor(
    private readonly sql: Sql,
    private readonly pseudonyms: Pseudonyms,
  ) {}

  has(userId: string, blockedId: string): boolean {
    return !!this.sql.get('SELECT 1 FROM blocks WHERE player = ? AND blocked = ?', this.#keyOf(userId, blockedId));
  }

  madeBy(userId: string): object[] {
    return this.sql.all('SELECT * FROM blocks WHERE player = ?', this.pseudonyms.of(userId));
  }

  add(userId: string, blockedId: string): void {
    this.sql.run('INSERT OR IGNORE INTO blocks VALUES (?, ?)', this.#keyOf(userId, blockedId));
  }

  /** Says whether there was one. */
  remove(userId: string, blockedId: string): boolean {
    const source = 'DELETE FROM blocks WHERE player = ? AND blocked = ?';
    return this.sql.run(source, this.#keyOf(userId, blockedId)).changes > 0;
  }

  #keyOf(userId: string, blockedId: string): string[] {
    return [this.pseudonyms.of(userId), this.pseudonyms.of(blockedId)];
  }
}
