import type { Sql } from './sql.js';

export interface Results {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** A user as one realm knows them. The results are of games against people, rated or not. */
export interface Member extends Results {
  readonly userId: string;
  readonly realmId: string;
  readonly name: string;
  readonly hidden: number;
  /** Wins in a row. */
  readonly streak: number;
  readonly bestLevel: number;
}

export const ADD_RESULTS = 'wins = wins + :wins, draws = draws + :draws, losses = losses + :losses';

export class Members {
  constructor(private readonly sql: Sql) {}

  get(userId: string, realmId: string): Member | undefined {
    return this.sql.get('SELECT * FROM members WHERE userId = ? AND realmId = ?', userId, realmId);
  }

  nameOf(userId: string, realmId: string): string | undefined {
    return this.sql.column<string>('SELECT name FROM members WHERE userId = ? AND realmId = ?', userId, realmId)[0];
  }

  everywhere(userId: string): Member[] {
    return this.sql.all('SELECT * FROM members WHERE userId = ?', userId);
  }

  hiddenIn(realmId: string, limit: number): string[] {
    return this.sql.column('SELECT name FROM members WHERE realmId = ? AND hidden = 1 LIMIT ?', realmId, limit);
  }

  enrol(userId: string, realmId: string, name: string): void {
    this.sql.run(
      'INSERT INTO members (userId, realmId, name) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name',
      [userId, realmId, name],
    );
  }

  setHidden(userId: string, realmId: string, hidden: boolean): void {
    this.sql.run('UPDATE members SET hidden = ? WHERE userId = ? AND realmId = ?', Number(hidden), userId, realmId);
  }

  addResult(userId: string, realmId: string, rivalId: string, result: Results): void {
    const values = { userId, realmId, rivalId, ...result };
    this.sql.run(
      `UPDATE members SET ${ADD_RESULTS}, streak = (streak + 1) * :wins WHERE userId = :userId AND realmId = :realmId`,
      values,
    );
    this.sql.run(
      `INSERT INTO rivals VALUES (:userId, :realmId, :rivalId, :wins, :draws, :losses)
       ON CONFLICT DO UPDATE SET ${ADD_RESULTS}`,
      values,
    );
  }

  addLevelBeaten(userId: string, realmId: string, level: number): void {
    this.sql.run('UPDATE members SET bestLevel = max(bestLevel, ?) WHERE userId = ? AND realmId = ?', [
      level,
      userId,
      realmId,
    ]);
  }

  against(userId: string, realmId: string, rivalId: string): Results | undefined {
    return this.sql.get('SELECT wins, draws, losses FROM rivals WHERE userId = ? AND realmId = ? AND rivalId = ?', [
      userId,
      realmId,
      rivalId,
    ]);
  }

  rivalsOf(userId: string): object[] {
    return this.sql.all('SELECT * FROM rivals WHERE userId = ?', userId);
  }

  forget(userId: string): void {
    this.sql.run(
      'DELETE FROM rivals WHERE (userId, realmId, rivalId) IN (SELECT rivalId, realmId, userId FROM rivals WHERE userId = ?)',
      userId,
    );
    this.sql.run('DELETE FROM members WHERE userId = ?', userId);
  }
}
