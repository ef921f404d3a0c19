import type { PastRating } from '../model/rating.js';
import type { Sql } from './sql.js';

export type PuzzleRating = Omit<PastRating, 'playedAt'>;

/** What play has made of each puzzle's rating, and who has seen it. A puzzle goes by its position, in notation. */
export class PuzzleRatings {
  constructor(private readonly sql: Sql) {}

  /** `undefined` until somebody's try has counted. */
  get(position: string): PuzzleRating | undefined {
    return this.sql.get('SELECT rating, deviation, volatility FROM puzzleRatings WHERE position = ?', position);
  }

  /** No more than the catalogue has puzzles. */
  all(): Map<string, number> {
    const rows = this.sql.all<{ position: string; rating: number }>('SELECT position, rating FROM puzzleRatings');
    return new Map(rows.map(({ position, rating }) => [position, rating]));
  }

  save(position: string, { rating, deviation, volatility }: PuzzleRating): void {
    this.sql.run('REPLACE INTO puzzleRatings VALUES (?, ?, ?, ?)', position, rating, deviation, volatility);
  }

  /** Says whether it is the first time. */
  noteSeen(userId: string, position: string): boolean {
    return this.sql.run('INSERT OR IGNORE INTO puzzlesSeen VALUES (?, ?)', userId, position).changes === 1;
  }

  seenBy(userId: string): string[] {
    return this.sql.column('SELECT position FROM puzzlesSeen WHERE userId = ?', userId);
  }

  forget(userId: string): void {
    this.sql.run('DELETE FROM puzzlesSeen WHERE userId = ?', userId);
  }
}
