import { ANONYMOUS, COMPUTER } from '../model/players.js';
import type { Sql } from './sql.js';

const OWNERS = {
  games: 'white = :userId OR black = :userId',
  puzzleAttempts: 'userId = :userId',
  records: 'userId = :userId',
  // The only scan, of a table that is empty unless something has gone wrong.
  damagedRows: `instr(content, '"' || :userId || '"')`,
} as const;

export type PersonalTable = keyof typeof OWNERS;
export const PERSONAL_TABLES = Object.keys(OWNERS) as PersonalTable[];

/** One user's games of every kind, in all scopes, for their download and erasure. */
export class PersonalData {
  constructor(private readonly sql: Sql) {}

  idsOf(userId: string, table: PersonalTable): number[] {
    return this.sql.column(`SELECT id FROM ${table} WHERE ${OWNERS[table]} ORDER BY id`, { userId });
  }

  /** The row as it is stored, with its board and review. Nothing is parsed, so damage does no harm. */
  rowOf(table: PersonalTable, id: number): object | undefined {
    return this.sql.get(
      `SELECT ${table}.*, channelId, messageId, locale, review FROM ${table}
       LEFT JOIN boards USING (id) LEFT JOIN reviews USING (id) WHERE id = ?`,
      id,
    );
  }

  /** Deletes what a user played alone, and takes their id off the rest. */
  forget(userId: string): void {
    const values = { userId, anonymous: ANONYMOUS, computer: COMPUTER };
    for (const table of PERSONAL_TABLES) {
      const alone = table === 'games' ? 'AND :computer IN (white, black)' : '';
      this.sql.run(
        `DELETE FROM numbers WHERE id IN (SELECT id FROM ${table} WHERE (${OWNERS[table]}) ${alone})`,
        values,
      );
    }
    this.sql.run('UPDATE games SET white = :anonymous WHERE white = :userId', values);
    this.sql.run('UPDATE games SET black = :anonymous WHERE black = :userId', values);
  }
}
