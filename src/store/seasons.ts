import { VARIANTS, type VariantId } from '../engine/variant.js';
import { ALL_TIME, type Champion, type Ladder, type Season } from '../model/rating.js';
import { IN_SEASON } from './ladders.js';
import type { Sql } from './sql.js';

/** Whether the row called `standings` is shown, has a point, and has nobody who is shown above it. */
const LEADS = `hidden = 0 AND score > 0 AND score = (SELECT max(score) FROM standings AS others
  WHERE others.ladderId = standings.ladderId AND others.variant = standings.variant
    AND others.season = standings.season AND others.hidden = 0)`;

/** The past of a server's leaderboards: its archived ladders, their months, and who led each. */
export class Seasons {
  constructor(private readonly sql: Sql) {}

  /** The ladder in use, if there is one, and then the archived ones, newest first. */
  laddersOf(scopeId: string): Ladder[] {
    const source = 'SELECT id, archivedAt FROM ladders WHERE scopeId = :scopeId OR archivedIn = :scopeId';
    return this.sql.all(`${source} ORDER BY id DESC`, { scopeId });
  }

  /** A ladder without players is only retired. */
  archive(scopeId: string, now: number): void {
    this.sql.run(
      `UPDATE ladders SET archivedIn = scopeId, archivedAt = :now
       WHERE scopeId = :scopeId AND EXISTS (SELECT 1 FROM ratings WHERE ladderId = ladders.id)`,
      { scopeId, now },
    );
    this.sql.run('UPDATE ladders SET scopeId = NULL WHERE scopeId = ?', scopeId);
  }

  /** Leaves it to be deleted, a little at a time. */
  retire(ladderId: number): void {
    this.sql.run('UPDATE ladders SET scopeId = NULL, archivedIn = NULL, archivedAt = NULL WHERE id = ?', ladderId);
  }

  /** The months in which anybody is shown, newest first. It steps from month to month, past all their players. */
  monthsOf(ladderId: number): string[] {
    const ofVariant = (variant: VariantId): string[] =>
      this.sql.column(
        `WITH RECURSIVE months (month) AS (VALUES ('') UNION ALL
           SELECT (SELECT min(season) FROM standings WHERE ladderId = :ladderId AND variant = :variant AND season > month)
           FROM months WHERE month IS NOT NULL)
         SELECT month FROM months WHERE month != '${ALL_TIME}' AND EXISTS (SELECT 1 FROM standings
           WHERE ladderId = :ladderId AND variant = :variant AND season = month AND hidden = 0)`,
        { ladderId, variant },
      );
    return [...new Set(VARIANTS.flatMap(ofVariant))].sort().reverse();
  }

  /** `undefined` if nobody who is shown has a point. */
  topScore(season: Season): number | undefined {
    return (
      this.sql.column<number>(`SELECT max(score) FROM standings WHERE ${IN_SEASON} AND hidden = 0`, season)[0] ||
      undefined
    );
  }

  playersWith(season: Season, score: number, scopeId: string, limit: number): Champion[] {
    return this.sql.all(
      `SELECT userId, name FROM standings CROSS JOIN members USING (userId)
       WHERE ${IN_SEASON} AND standings.hidden = 0 AND score = :score AND scopeId = :scopeId
       ORDER BY userId DESC LIMIT :limit`,
      { ...season, score, scopeId, limit },
    );
  }

  /** The months before this one in which a user leads. */
  ledBy(userId: string, ladderId: number, month: string): { month: string; variant: VariantId }[] {
    return this.sql.all(
      `SELECT season AS month, variant FROM standings WHERE userId = ? AND ladderId = ? AND season < ? AND ${LEADS}`,
      [userId, ladderId, month],
    );
  }
}
