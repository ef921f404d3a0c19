import type { TrophyEvent } from '../model/trophy.js';
import type { Sql } from './sql.js';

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
}
