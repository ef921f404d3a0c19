import type { Pseudonyms } from './pseudonyms.js';
import type { Sql } from './sql.js';

/** The marks of hidden players who have erased their data. A member's mark is in their own row. */
export class HiddenMarks {
  constructor(
    private readonly sql: Sql,
    private readonly pseudonyms: Pseudonyms,
  ) {}

  add(userId: string, scopeId: string): void {
    this.sql.run('INSERT OR IGNORE INTO hiddenMarks VALUES (?, ?)', this.pseudonyms.of(userId), scopeId);
  }

  /** Says whether there was one. */
  remove(userId: string, scopeId: string): boolean {
    const source = 'DELETE FROM hiddenMarks WHERE player = ? AND scopeId = ?';
    return this.sql.run(source, this.pseudonyms.of(userId), scopeId).changes > 0;
  }

  of(userId: string): { scopeId: string }[] {
    return this.sql.all('SELECT * FROM hiddenMarks WHERE player = ?', this.pseudonyms.of(userId));
  }

  countIn(scopeId: string): number {
    return this.sql.column<number>('SELECT count(*) FROM hiddenMarks WHERE scopeId = ?', scopeId)[0];
  }

  removeAllIn(scopeId: string): void {
    this.sql.run('DELETE FROM hiddenMarks WHERE scopeId = ?', scopeId);
  }
}
