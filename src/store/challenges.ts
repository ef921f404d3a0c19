import type { Color } from '../engine/position.js';
import type { VariantId } from '../engine/variant.js';
import type { Pair, TimeControl } from './match.js';
import type { Sql } from './sql.js';

export interface Terms {
  readonly variant: VariantId;
  readonly flying: boolean;
  /** The challenger's colour; `null` draws lots. */
  readonly color: Color | null;
  readonly control: TimeControl;
  readonly rated: boolean;
  readonly start: string | null;
  readonly series?: Pair<number>;
}

export interface Challenge {
  readonly id: number;
  readonly realmId: string;
  readonly challengerId: string;
  readonly opponentId: string | null;
  readonly terms: Terms;
  readonly rematchOf: number | null;
  readonly expiresAt: number;
}

type Row = Omit<Challenge, 'terms'> & { terms: string };

export class Challenges {
  constructor(private readonly sql: Sql) {}

  get(id: number): Challenge | undefined {
    return this.#select('id = ?', id)[0];
  }

  forRematchOf(matchId: number): Challenge | undefined {
    return this.#select('rematchOf = ?', matchId)[0];
  }

  /** The soonest to expire comes first. */
  madeBy(userId: string, now: number): Challenge[] {
    return this.#select('challengerId = ? AND expiresAt > ? ORDER BY expiresAt', userId, now);
  }

  naming(userId: string): Challenge[] {
    return this.#select('challengerId = ? OR opponentId = ?', userId, userId);
  }

  add(challenge: Omit<Challenge, 'id'>): Challenge {
    const { lastInsertRowid } = this.sql.run(
      'REPLACE INTO challenges VALUES (NULL, :realmId, :challengerId, :opponentId, :terms, :rematchOf, :expiresAt)',
      { ...challenge, terms: JSON.stringify(challenge.terms) },
    );
    return { ...challenge, id: Number(lastInsertRowid) };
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
    return rows.map((row) => ({ ...row, terms: JSON.parse(row.terms) }));
  }
}
