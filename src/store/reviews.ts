import type { Review } from '../model/review.js';
import type { Sql } from './sql.js';

export class Reviews {
  constructor(private readonly sql: Sql) {}

  /** One that is damaged counts as missing, and is made again. */
  get(id: number): Review | undefined {
    const [review] = this.sql.column<string>('SELECT review FROM reviews WHERE id = ? AND json_valid(review)', id);
    return review === undefined ? undefined : JSON.parse(review);
  }

  /** Does nothing if the game has been deleted meanwhile. */
  save(id: number, review: Review): void {
    this.sql.run('REPLACE INTO reviews SELECT id, ? FROM numbers WHERE id = ?', JSON.stringify(review), id);
  }
}
