import type { Review } from '../model/review.js';
import type { Sql } from './sql.js';

export interface StoredReview extends Review {
  /** What the computer knew when it made the review: see `Computer.learning`. */
  readonly learning: number;
}

/** The first release's reviews have no format. */
const FORMAT = 2;

export class Reviews {
  constructor(private readonly sql: Sql) {}

  /** One that is damaged, or in another format, counts as missing, and is made again. */
  get(id: number): StoredReview | undefined {
    const [json] = this.sql.column<string>('SELECT review FROM reviews WHERE id = ? AND json_valid(review)', id);
    const review = JSON.parse(json ?? 'null');
    return review?.format === FORMAT ? review : undefined;
  }

  /** Does nothing if the game has been deleted meanwhile. */
  save(id: number, review: StoredReview): void {
    const json = JSON.stringify({ ...review, format: FORMAT });
    this.sql.run('REPLACE INTO reviews SELECT id, ? FROM numbers WHERE id = ?', json, id);
  }
}
