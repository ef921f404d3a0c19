import { randomInt } from 'node:crypto';
import type { Challenge } from '../model/challenge.js';
import type { Sql } from './sql.js';

type Row = Omit<Challenge, 'terms' | 'wishes' | 'place'> & {
  terms: string;
  wishes: string | null;
  place: string | null;
};

export class Challenges {
  constructor(private readonly sql: Sql) {}

  get(id: number): Challenge | undefined {
    return this.#select('id = ?', id)[0];
  }

  forRematchOf(gameId: number): Challenge | undefined {
    return this.#select('rematchOf = ?', gameId)[0];
  }

  /** The soonest to expire comes first. */
  madeBy(userId: string, now: number): Challenge[] {
    return this.#select('challengerId = ? AND expiresAt > ? ORDER BY expiresAt', userId, now);
  }

  /** Those that anyone may accept, the soonest to expire first. */
  openIn(scopeId: string, now: number): Challenge[] {
    return this.#select('scopeId = ? AND opponentId IS NULL AND expiresAt > ? ORDER BY expiresAt', scopeId, now);
  }

  naming(userId: string): Challenge[] {
    return this.#select('challengerId = ? OR opponentId = ?', userId, userId);
  }

  add(challenge: Omit<Challenge, 'id'>): Challenge {
    // Counting up would hand out an id twice after a restore, and an old Accept would take a stranger's challenge.
    const added = { ...challenge, id: randomInt(2 ** 47, 2 ** 48 - 1) };
    const { terms, wishes, place } = added;
    this.sql.run('DELETE FROM challenges WHERE rematchOf = ?', added.rematchOf);
    this.sql.run(
      `INSERT INTO challenges
       VALUES (:id, :scopeId, :challengerId, :opponentId, :terms, :rematchOf, :expiresAt, :wishes, :place, :issuedAt)`,
      {
        ...added,
        terms: JSON.stringify(terms),
        wishes: wishes && JSON.stringify(wishes),
        place: JSON.stringify(place),
      },
    );
    return added;
  }

  remove(id: number): void {
    this.sql.run('DELETE FROM challenges WHERE id = ?', id);
  }

  removeExpired(now: number): void {
    this.sql.run('DELETE FROM challenges WHERE expiresAt <= ?', now);
  }

  forget(userId: string): void {
    this.sql.run('DELETE FROM challenges WHERE challengerId = :userId OR opponentId = :userId', { userId });
  }

  #select(condition: string, ...values: unknown[]): Challenge[] {
    const rows = this.sql.all<Row>(`SELECT * FROM challenges WHERE ${condition}`, ...values);
    return rows.map((row) => ({
      ...row,
      terms: JSON.parse(row.terms),
      wishes: JSON.parse(row.wishes ?? 'null'),
      place: JSON.parse(row.place ?? 'null'),
    }));
  }
}
