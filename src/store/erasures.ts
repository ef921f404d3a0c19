import type { Pseudonyms } from './pseudonyms.js';
import type { Sql } from './sql.js';

/** Who has erased their data and not come back, and so when the last of it goes. */
export class Erasures {
  constructor(
    private readonly sql: Sql,
    private readonly pseudonyms: Pseudonyms,
  ) {}

  /** Does nothing if the user has left nothing behind. */
  add(userId: string, expiresAt: number): void {
    this.sql.run(
      `REPLACE INTO erasures SELECT :player, :expiresAt
       WHERE EXISTS (SELECT 1 FROM hiddenMarks WHERE player = :player)
         OR EXISTS (SELECT 1 FROM blocks WHERE player = :player OR blocked = :player)
         OR EXISTS (SELECT 1 FROM pairings WHERE opponent = :player)`,
      { player: this.pseudonyms.of(userId), expiresAt },
    );
  }

  remove(userId: string): void {
    this.sql.run('DELETE FROM erasures WHERE player = ?', this.pseudonyms.of(userId));
  }

  of(userId: string): object[] {
    return this.sql.all('SELECT * FROM erasures WHERE player = ?', this.pseudonyms.of(userId));
  }

  /** Takes up to `limit` pseudonyms whose time is up out of every table. */
  sweep(now: number, limit: number): void {
    const due = this.sql.column<string>('SELECT player FROM erasures WHERE expiresAt <= ? LIMIT ?', now, limit);
    for (const player of due) {
      this.sql.run('DELETE FROM hiddenMarks WHERE player = ?', player);
      this.sql.run('DELETE FROM blocks WHERE player = :player OR blocked = :player', { player });
      // Deleting the row would turn wins against one partner into wins against others.
      this.sql.run('UPDATE pairings SET opponent = hex(randomblob(16)) WHERE opponent = ?', player);
      this.sql.run('DELETE FROM erasures WHERE player = ?', player);
    }
  }
}
