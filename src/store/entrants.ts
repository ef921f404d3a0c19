import { ANONYMOUS } from '../model/players.js';
import type { Entry } from '../model/tournament.js';
import type { Sql } from './sql.js';

const SELECT = `SELECT tournamentId, number, entrants.userId, name, seed, status, absences, presentAt FROM entrants
  CROSS JOIN tournaments ON tournaments.id = tournamentId
  LEFT JOIN members ON members.userId = entrants.userId AND members.scopeId = tournaments.scopeId`;

export class Entrants {
  constructor(private readonly sql: Sql) {}

  /** By seed. */
  of(tournamentId: number): Entry[] {
    return this.sql.all(`${SELECT} WHERE tournamentId = ? ORDER BY seed`, tournamentId);
  }

  find(tournamentId: number, userId: string): Entry | undefined {
    return this.sql.get(`${SELECT} WHERE tournamentId = ? AND entrants.userId = ?`, tournamentId, userId);
  }

  numbered(tournamentId: number, number: number): Entry {
    return this.sql.get(`${SELECT} WHERE tournamentId = ? AND number = ?`, tournamentId, number) as Entry;
  }

  everywhere(userId: string): Entry[] {
    return this.sql.all(`${SELECT} WHERE entrants.userId = ?`, userId);
  }

  inRunning(userId: string): Entry[] {
    return this.sql.all(`${SELECT} WHERE entrants.userId = ? AND state = 'running'`, userId);
  }

  count(tournamentId: number): number {
    return this.sql.column<number>('SELECT count(*) FROM entrants WHERE tournamentId = ?', tournamentId)[0];
  }

  add(tournamentId: number, userId: string, now: number): void {
    this.sql.run(
      `INSERT INTO entrants SELECT :tournamentId, coalesce(max(number), 0) + 1, :userId, coalesce(max(seed), 0) + 1,
         'playing', 0, :now FROM entrants WHERE tournamentId = :tournamentId`,
      { tournamentId, userId, now },
    );
  }

  save({ tournamentId, number, seed, status, absences, presentAt }: Entry): void {
    this.sql.run(
      'UPDATE entrants SET seed = ?, status = ?, absences = ?, presentAt = ? WHERE tournamentId = ? AND number = ?',
      [seed, status, absences, presentAt, tournamentId, number],
    );
  }

  remove({ tournamentId, number }: Entry): void {
    this.sql.run('DELETE FROM entrants WHERE tournamentId = ? AND number = ?', tournamentId, number);
  }

  forget(userId: string): void {
    this.sql.run('UPDATE entrants SET userId = ? WHERE userId = ?', ANONYMOUS, userId);
  }
}
