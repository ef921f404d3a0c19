import type { Sql } from './sql.js';

const NUMBERED_TABLES = ['games', 'puzzleAttempts', 'records'];

/** The one series of numbers that games, puzzle attempts and records share. Deleting a number deletes all of it. */
export class Numbers {
  constructor(private readonly sql: Sql) {}

  take(scopeId: string, now: number): number {
    return Number(this.sql.run('INSERT INTO numbers VALUES (NULL, ?, ?)', scopeId, now).lastInsertRowid);
  }

  /** Moves a damaged row to where nothing reads it. Says whether it was still there. */
  setAside(id: number): boolean {
    return NUMBERED_TABLES.some((table) => {
      const row = this.sql.get(`DELETE FROM ${table} WHERE id = ? RETURNING *`, id);
      if (!row) return false;
      this.sql.run('REPLACE INTO damagedRows VALUES (?, ?)', id, JSON.stringify(row));
      this.sql.run('DELETE FROM boards WHERE id = ?', id);
      return true;
    });
  }

  /** Deletes up to `limit` games, and as many puzzle attempts, that ended before this time without a move. */
  removeWithoutMoves(time: number, limit: number): void {
    for (const table of ['games', 'puzzleAttempts']) {
      const ids = `SELECT id FROM ${table} WHERE moves = '' AND endedAt < ? LIMIT ?`;
      this.sql.run(`DELETE FROM numbers WHERE id IN (${ids})`, time, limit);
    }
  }

  /** Deletes up to `limit` of those that a scope had by this time, but no running game. Says how many. */
  removeUpTo(scopeId: string, time: number, limit: number): number {
    return this.sql.run(
      `DELETE FROM numbers WHERE scopeId = ? AND createdAt <= ?
       AND NOT EXISTS (SELECT 1 FROM games WHERE games.id = numbers.id AND endedAt IS NULL) LIMIT ?`,
      [scopeId, time, limit],
    ).changes;
  }
}
