import { ANONYMOUS, COMPUTER } from '../model/players.js';
import type { Sql } from './sql.js';

const OWNERS = {
  games: 'white = :userId OR black = :userId',
  puzzleAttempts: 'userId = :userId',
  records: 'userId = :userId',
  // The only scan, of a table that is empty unless something has gone wrong.
  damagedRows: `instr(content, '"' || :userId || '"')`,
} as const;

/** Characters of notation, as in the index `recordsByOpening`: twelve placements. */
const OPENING = 35;

export type PersonalTable = keyof typeof OWNERS;
export const PERSONAL_TABLES = Object.keys(OWNERS) as PersonalTable[];

/** One user's games of every kind, in all scopes, for their download and erasure. */
export class PersonalData {
  constructor(private readonly sql: Sql) {}

  idsOf(userId: string, table: PersonalTable): number[] {
    return this.sql.column(`SELECT id FROM ${table} WHERE ${OWNERS[table]} ORDER BY id`, { userId });
  }

  /** The row as it is stored, with its messages and review. Nothing is parsed, so damage does no harm. */
  rowOf(table: PersonalTable, id: number): object | undefined {
    const row = this.sql.get<Record<string, unknown>>(
      `SELECT createdAt, ${table}.*, review FROM ${table} JOIN numbers USING (id) LEFT JOIN reviews USING (id)
       WHERE id = ?`,
      id,
    );
    if (!row) return undefined;
    // A puzzle's solution is ours and not the user's, and would give today's away.
    if (typeof row.puzzle === 'string') row.puzzle = row.puzzle.replace(/"solution":"[^"]*",?/, '');
    const board = this.sql.get('SELECT * FROM boards WHERE id = ?', id);
    const opening = this.sql.get('SELECT * FROM openingEntries WHERE id = ?', id);
    return { ...row, board, opening, sideMessages: this.sql.all('SELECT * FROM sideMessages WHERE gameId = ?', id) };
  }

  /** Deletes what a user played alone, and takes their id and name off the rest. Call it while they are a member. */
  forget(userId: string): void {
    for (const side of ['white', 'black'] as const) this.#unnameImports(userId, side);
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

  /**
   * Clears this side's name in every record that is one of the user's games, or its beginning. A short one may be
   * anybody's, so it must also bear their name. A long one is theirs whatever they were called then.
   */
  #unnameImports(userId: string, side: 'white' | 'black'): void {
    this.sql.run(
      `WITH RECURSIVE lengths (size) AS (VALUES (1) UNION ALL SELECT size + 1 FROM lengths WHERE size < ${OPENING})
       UPDATE records SET ${side}Name = '' WHERE id IN (
         SELECT records.id FROM games CROSS JOIN lengths CROSS JOIN records INDEXED BY recordsByOpening
         WHERE games.${side} = :userId AND (size = ${OPENING} OR substr(games.moves || ' ', size + 1, 1) = ' ')
           AND substr(records.moves, 1, ${OPENING}) = substr(games.moves, 1, size)
           AND instr(games.moves || ' ', records.moves || ' ') = 1
           AND (length(records.moves) >= ${OPENING}
             OR ${side}Name IN (SELECT trim(name) FROM members WHERE userId = :userId)))`,
      { userId },
    );
  }
}
