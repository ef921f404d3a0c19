import type { Season } from '../model/rating.js';
import type { MonthTrophy, TournamentTrophy, TrophyEvent } from '../model/trophy.js';
import { IN_SEASON } from './ladders.js';
import type { Sql } from './sql.js';

const TABLES = ['tournamentTrophies', 'monthTrophies'];

/** A trophy hangs on its member, and is deleted with them. */
export class Trophies {
  constructor(private readonly sql: Sql) {}

  /** Does nothing for somebody who is no member, as after an erasure. */
  addPlace(event: TrophyEvent, userId: string, place: number): void {
    this.sql.run(
      `REPLACE INTO tournamentTrophies SELECT userId, scopeId, :tournamentId, :title, :place, :wonAt
       FROM members WHERE userId = :userId AND scopeId = :scopeId`,
      { ...event, userId, place },
    );
  }

  removePlaces({ scopeId, tournamentId }: TrophyEvent): void {
    this.sql.run('DELETE FROM tournamentTrophies WHERE scopeId = ? AND tournamentId = ?', scopeId, tournamentId);
  }

  placesOf(userId: string, scopeId: string): TournamentTrophy[] {
    const columns = `'tournament' AS kind, title, place, wonAt`;
    return this.sql.all(`SELECT ${columns} FROM tournamentTrophies WHERE userId = ? AND scopeId = ?`, userId, scopeId);
  }

  /** Gives the month to all who are shown with this score. */
  addMonth(scopeId: string, season: Season, score: number): void {
    this.sql.run(
      `REPLACE INTO monthTrophies SELECT userId, :scopeId, season, variant FROM standings
       WHERE ${IN_SEASON} AND hidden = 0 AND score = :score`,
      { ...season, scopeId, score },
    );
  }

  monthsOf(userId: string, scopeId: string): Pick<MonthTrophy, 'month' | 'variant'>[] {
    return this.sql.all('SELECT month, variant FROM monthTrophies WHERE userId = ? AND scopeId = ?', userId, scopeId);
  }

  everythingOf(userId: string): Record<string, object[]> {
    return Object.fromEntries(
      TABLES.map((table) => [table, this.sql.all<object>(`SELECT * FROM ${table} WHERE userId = ?`, userId)]),
    );
  }

  removeAllIn(scopeId: string): void {
    for (const table of TABLES) this.sql.run(`DELETE FROM ${table} WHERE scopeId = ?`, scopeId);
  }
}
