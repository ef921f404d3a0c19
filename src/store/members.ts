import { ANONYMOUS, type Member, type Results } from '../model/players.js';
import { ReadCache } from './readCache.js';
import type { Sql } from './sql.js';

export const ADD_RESULTS = 'wins = wins + :wins, draws = draws + :draws, losses = losses + :losses';

export function negated({ wins, draws, losses }: Results): Results {
  return { wins: -wins, draws: -draws, losses: -losses };
}

type LastSeen = Pick<Member, 'name' | 'locale'>;

export class Members {
  readonly #lastSeen: ReadCache<LastSeen>;

  constructor(private readonly sql: Sql) {
    this.#lastSeen = new ReadCache(sql);
  }

  get(userId: string, scopeId: string): Member | undefined {
    return this.sql.get('SELECT * FROM members WHERE userId = ? AND scopeId = ?', userId, scopeId);
  }

  nameOf(userId: string, scopeId: string): string | undefined {
    return this.lastSeen(userId, scopeId)?.name;
  }

  lastSeen(userId: string, scopeId: string): LastSeen | undefined {
    return this.#lastSeen.get(`${userId} ${scopeId}`, () =>
      this.sql.get<LastSeen>('SELECT name, locale FROM members WHERE userId = ? AND scopeId = ?', userId, scopeId),
    );
  }

  setLocale(userId: string, scopeId: string, locale: string): void {
    this.#lastSeen.forget(`${userId} ${scopeId}`);
    this.sql.run('UPDATE members SET locale = ? WHERE userId = ? AND scopeId = ?', locale, userId, scopeId);
  }

  everywhere(userId: string): Member[] {
    return this.sql.all('SELECT * FROM members WHERE userId = ?', userId);
  }

  hiddenIn(scopeId: string, limit: number, offset: number): string[] {
    const source = 'SELECT name FROM members WHERE scopeId = ? AND hidden = 1 ORDER BY userId LIMIT ? OFFSET ?';
    return this.sql.column(source, scopeId, limit, offset);
  }

  countHiddenIn(scopeId: string): number {
    return this.sql.column<number>('SELECT count(*) FROM members WHERE scopeId = ? AND hidden = 1', scopeId)[0];
  }

  enrol(userId: string, scopeId: string, name: string): void {
    this.#lastSeen.forget(`${userId} ${scopeId}`);
    this.sql.run(
      'INSERT INTO members (userId, scopeId, name) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name',
      [userId, scopeId, name],
    );
  }

  setHidden(userId: string, scopeId: string, hidden: boolean): void {
    this.sql.run('UPDATE members SET hidden = ? WHERE userId = ? AND scopeId = ?', Number(hidden), userId, scopeId);
  }

  addResult(userId: string, scopeId: string, rivalId: string, result: Results): void {
    const values = { userId, scopeId, rivalId, ...result };
    this.sql.run(
      `UPDATE members SET ${ADD_RESULTS}, streak = (streak + 1) * :wins WHERE userId = :userId AND scopeId = :scopeId`,
      values,
    );
    // An arbiter may set the result of a game with somebody who has erased their data.
    if (rivalId === ANONYMOUS) return;
    this.sql.run(
      `INSERT INTO rivals VALUES (:userId, :scopeId, :rivalId, :wins, :draws, :losses)
       ON CONFLICT DO UPDATE SET ${ADD_RESULTS}`,
      values,
    );
  }

  /** Leaves the streak as it is. */
  removeResult(userId: string, scopeId: string, rivalId: string, result: Results): void {
    const values = { userId, scopeId, rivalId, ...negated(result) };
    const own = 'userId = :userId AND scopeId = :scopeId';
    this.sql.run(`UPDATE members SET ${ADD_RESULTS} WHERE ${own}`, values);
    this.sql.run(`UPDATE rivals SET ${ADD_RESULTS} WHERE ${own} AND rivalId = :rivalId`, values);
    this.sql.run(`DELETE FROM rivals WHERE ${own} AND rivalId = :rivalId AND wins + draws + losses = 0`, values);
  }

  setStreak(userId: string, scopeId: string, streak: number): void {
    this.sql.run('UPDATE members SET streak = ? WHERE userId = ? AND scopeId = ?', streak, userId, scopeId);
  }

  addLevelBeaten(userId: string, scopeId: string, level: number): void {
    this.sql.run('UPDATE members SET bestLevel = max(bestLevel, ?) WHERE userId = ? AND scopeId = ?', [
      level,
      userId,
      scopeId,
    ]);
  }

  against(userId: string, scopeId: string, rivalId: string): Results | undefined {
    return this.sql.get('SELECT wins, draws, losses FROM rivals WHERE userId = ? AND scopeId = ? AND rivalId = ?', [
      userId,
      scopeId,
      rivalId,
    ]);
  }

  rivalsOf(userId: string): object[] {
    return this.sql.all('SELECT * FROM rivals WHERE userId = ?', userId);
  }

  /** Deletes up to `limit` members who have nothing left in the scope. Says how many. */
  removeIdle(scopeId: string, limit: number): number {
    const has = (table: string, column: string): string =>
      `EXISTS (SELECT 1 FROM ${table} WHERE ${table}.${column} = members.userId AND ${table}.scopeId = :scopeId)`;
    const hasAnything = [
      has('games', 'white'),
      has('games', 'black'),
      has('puzzleAttempts', 'userId'),
      has('records', 'userId'),
      has('challenges', 'challengerId'),
    ].join(' OR ');
    const source = `DELETE FROM members WHERE scopeId = :scopeId AND NOT (${hasAnything}) LIMIT :limit`;
    this.#lastSeen.forgetAll();
    return this.sql.run(source, { scopeId, limit }).changes;
  }

  forget(userId: string): void {
    this.#lastSeen.forgetAll();
    this.sql.run(
      'DELETE FROM rivals WHERE (userId, scopeId, rivalId) IN (SELECT rivalId, scopeId, userId FROM rivals WHERE userId = ?)',
      userId,
    );
    this.sql.run('DELETE FROM members WHERE userId = ?', userId);
  }
}
