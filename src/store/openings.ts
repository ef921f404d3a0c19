import { BLACK, type Color, WHITE } from '../engine/position.js';
import type { VariantId } from '../engine/variant.js';
import type { OpeningMove } from '../model/analysis.js';
import type { Sql } from './sql.js';

/** In which book a game is counted, and with what result. */
export interface Entry {
  readonly bookId: number;
  readonly winner: Color | null;
}

type Keys = readonly (readonly [position: number, move: number])[];

/** How often each opening move was played, in a book for each channel and variant. Positions and moves are keys. */
export class Openings {
  constructor(private readonly sql: Sql) {}

  markDue(gameId: number): void {
    this.sql.run('INSERT INTO openingEntries (id, isDue) VALUES (?, 1) ON CONFLICT DO UPDATE SET isDue = 1', gameId);
  }

  /** The newest first, so that today's games do not wait for those of years ago. */
  due(limit: number): number[] {
    return this.sql.column('SELECT id FROM openingEntries WHERE isDue = 1 ORDER BY id DESC LIMIT ?', limit);
  }

  bookOf(scopeId: string, channelId: string, variant: VariantId): number {
    const find = 'SELECT id FROM openingBooks WHERE scopeId = ? AND variant = ? AND channelId = ?';
    const values = [scopeId, variant, channelId];
    return (
      this.sql.column<number>(find, values).at(0) ??
      Number(this.sql.run('INSERT INTO openingBooks VALUES (NULL, ?, ?, ?)', values).lastInsertRowid)
    );
  }

  /** Counts a game as `entry` says, or not at all, in place of however it was counted before. */
  count(gameId: number, keys: Keys, entry: Entry | undefined): void {
    const before = this.sql.get<Entry>(
      'SELECT bookId, winner FROM openingEntries WHERE id = ? AND bookId IN (SELECT id FROM openingBooks)',
      gameId,
    );
    if (before) this.#add(before, keys, -1);
    if (entry) this.#add(entry, keys, 1);
    const { bookId = null, winner = null } = entry ?? {};
    this.sql.run('UPDATE openingEntries SET isDue = 0, bookId = ?, winner = ? WHERE id = ?', bookId, winner, gameId);
  }

  /** The moves from one position, summed over these channels. */
  movesFrom(scopeId: string, variant: VariantId, channelIds: Iterable<string>, position: number): OpeningMove[] {
    return this.sql.all(
      `SELECT move, sum(white) AS white, sum(draws) AS draws, sum(black) AS black
       FROM json_each(:channels) AS seen
         CROSS JOIN openingBooks ON scopeId = :scopeId AND variant = :variant AND channelId = seen.value
         CROSS JOIN openingMoves ON bookId = openingBooks.id AND position = :position
       GROUP BY move HAVING sum(white + draws + black) > 0`,
      { scopeId, variant, position, channels: JSON.stringify([...channelIds]) },
    );
  }

  /** Deletes up to `limit` rows of one of a scope's books. Says whether there was one. */
  removeSomeIn(scopeId: string, limit: number): boolean {
    const bookId = this.sql.column<number>('SELECT id FROM openingBooks WHERE scopeId = ? LIMIT 1', scopeId).at(0);
    if (bookId === undefined) return false;
    const { changes } = this.sql.run('DELETE FROM openingMoves WHERE bookId = ? LIMIT ?', bookId, limit);
    if (changes < limit) this.sql.run('DELETE FROM openingBooks WHERE id = ?', bookId);
    return true;
  }

  #add({ bookId, winner }: Entry, keys: Keys, games: number): void {
    const counts = [WHITE, null, BLACK].map((result) => (result === winner ? games : 0));
    for (const key of keys) {
      this.sql.run(
        `INSERT INTO openingMoves VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE
         SET white = white + excluded.white, draws = draws + excluded.draws, black = black + excluded.black`,
        [bookId, ...key, ...counts],
      );
    }
  }
}
