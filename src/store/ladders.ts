import type { Results } from '../model/players.js';
import type { Anchor, RatingKey, Season, Standing, StoredRating } from '../model/rating.js';
import { ADD_RESULTS, negated } from './members.js';
import type { Sql } from './sql.js';

const TOP: Anchor = { side: 'after', score: Number.MAX_SAFE_INTEGER, userId: '' };
export const IN_SEASON = 'ladderId = :ladderId AND variant = :variant AND season = :season';
const SCOPE_OF_LADDER = '(SELECT coalesce(scopeId, archivedIn) FROM ladders WHERE id = :ladderId)';
const DUE_TO_AGE = 'rowid IN (SELECT rowid FROM ratings WHERE agesAt <= ? LIMIT ?)';
const IS_IN_USE = '(SELECT scopeId IS NOT NULL FROM ladders WHERE id = ladderId)';

function described(standings: string): string {
  return `SELECT userId, score, standing.wins, standing.draws, standing.losses, name,
      rating, deviation, volatility, playedAt
    FROM (${standings}) AS standing
    CROSS JOIN ratings USING (userId, ladderId, variant)
    CROSS JOIN members USING (userId)
    WHERE scopeId = ${SCOPE_OF_LADDER}`;
}

export class Ladders {
  constructor(private readonly sql: Sql) {}

  idOf(scopeId: string): number | undefined {
    return this.sql.column<number>('SELECT id FROM ladders WHERE scopeId = ?', scopeId)[0];
  }

  open(scopeId: string): number {
    return (
      this.idOf(scopeId) ?? Number(this.sql.run('INSERT INTO ladders (scopeId) VALUES (?)', scopeId).lastInsertRowid)
    );
  }

  ratingsOf(userId: string, ladderId: number): StoredRating[] {
    return this.#ratings('userId = ? AND ladderId = ?', userId, ladderId);
  }

  ratingsToAge(now: number, limit: number): StoredRating[] {
    return this.#ratings(`${DUE_TO_AGE} AND ${IS_IN_USE}`, now, limit);
  }

  /** An archive stays as it was. Its ratings are let go as they fall due, so that a reset need not touch them all. */
  stopAgeingArchived(now: number, limit: number): void {
    this.sql.run(`UPDATE ratings SET agesAt = NULL WHERE ${DUE_TO_AGE} AND NOT ${IS_IN_USE}`, now, limit);
  }

  saveRating(rating: StoredRating): void {
    this.sql.run(
      `REPLACE INTO ratings
       VALUES (:userId, :ladderId, :variant, :rating, :deviation, :volatility, :playedAt, :history, :agesAt)`,
      { ...rating, history: JSON.stringify(rating.history) },
    );
  }

  /** Adds a game to a standing and returns the totals, from which the caller works out its score. */
  addResult(season: Season, userId: string, result: Results): Results {
    return this.sql.get(
      `INSERT INTO standings
       SELECT :userId, :ladderId, :variant, :season, 0, :wins, :draws, :losses, hidden
       FROM members WHERE userId = :userId AND scopeId = ${SCOPE_OF_LADDER}
       ON CONFLICT DO UPDATE SET ${ADD_RESULTS} RETURNING wins, draws, losses`,
      { ...season, ...result, userId },
    ) as Results;
  }

  /** Takes a game out of a standing, and gives what is left. One with no game left is deleted. */
  removeResult(season: Season, userId: string, result: Results): Results | undefined {
    const values = { ...season, ...negated(result), userId };
    const own = `userId = :userId AND ${IN_SEASON}`;
    this.sql.run(`UPDATE standings SET ${ADD_RESULTS} WHERE ${own}`, values);
    this.sql.run(`DELETE FROM standings WHERE ${own} AND wins + draws + losses = 0`, values);
    return this.resultsOf(season, userId);
  }

  /** Also of a hidden player. */
  resultsOf(season: Season, userId: string): Results | undefined {
    const source = `SELECT wins, draws, losses FROM standings WHERE userId = :userId AND ${IN_SEASON}`;
    return this.sql.get(source, { ...season, userId });
  }

  removeRating({ userId, ladderId, variant }: RatingKey): void {
    this.sql.run('DELETE FROM ratings WHERE userId = ? AND ladderId = ? AND variant = ?', userId, ladderId, variant);
  }

  setScore(season: Season, userId: string, score: number): void {
    this.sql.run(`UPDATE standings SET score = :score WHERE userId = :userId AND ${IN_SEASON}`, {
      ...season,
      userId,
      score,
    });
  }

  setHidden(ladderId: number, userId: string, hidden: boolean): void {
    this.sql.run('UPDATE standings SET hidden = ? WHERE userId = ? AND ladderId = ?', Number(hidden), userId, ladderId);
  }

  /** How many shown players score more than this, and no more than `top`. */
  playersAbove(season: Season, score: number, top: number = TOP.score): number {
    const source = `SELECT total(players) FROM tallies WHERE ${IN_SEASON} AND score > :score AND score <= :top`;
    return this.sql.column<number>(source, { ...season, score, top })[0];
  }

  hasPlayers(season: Season): boolean {
    return !!this.sql.get(`SELECT 1 FROM standings WHERE ${IN_SEASON} AND hidden = 0 LIMIT 1`, season);
  }

  standingOf(season: Season, userId: string): Standing | undefined {
    const row = this.sql.get<Omit<Standing, 'rank'>>(
      described(`SELECT * FROM standings WHERE userId = :userId AND ${IN_SEASON} AND hidden = 0`),
      { ...season, userId },
    );
    return row && { ...row, rank: this.playersAbove(season, row.score) + 1 };
  }

  page(season: Season, limit: number, anchor: Anchor = TOP): Standing[] {
    const [comparison, order] = anchor.side === 'after' ? ['<', 'DESC'] : ['>', 'ASC'];
    const nearest = `SELECT * FROM standings WHERE ${IN_SEASON} AND hidden = 0
      AND (score, userId) ${comparison} (:score, :userId) ORDER BY score ${order}, userId ${order} LIMIT :limit`;
    const rows = this.sql.all<Omit<Standing, 'rank'>>(`${described(nearest)} ORDER BY score DESC, userId DESC`, {
      ...season,
      ...anchor,
      limit,
    });
    if (rows.length === 0) return [];
    const top = rows[0].score;
    const above = this.playersAbove(season, top);
    return rows.map((row) => ({ ...row, rank: above + this.playersAbove(season, row.score, top) + 1 }));
  }

  everythingOf(userId: string): { ratings: object[]; standings: object[] } {
    return {
      ratings: this.#ratings('userId = ?', userId),
      standings: this.sql.all(
        `SELECT standings.*, coalesce(scopeId, archivedIn) AS scopeId, archivedAt
         FROM standings JOIN ladders ON id = ladderId WHERE userId = ?`,
        userId,
      ),
    };
  }

  forget(userId: string): void {
    this.sql.run('DELETE FROM standings WHERE userId = ?', userId);
    this.sql.run('DELETE FROM ratings WHERE userId = ?', userId);
  }

  /** Deletes up to `limit` rows of each kind from a retired ladder, and the ladder once it is empty. */
  purgeRetired(limit: number): void {
    const [id] = this.sql.column<number>(
      'SELECT id FROM ladders INDEXED BY laddersRetired WHERE scopeId IS NULL AND archivedIn IS NULL LIMIT 1',
    );
    if (id === undefined) return;
    const removed = ['standings', 'ratings', 'pairings'].map(
      (table) => this.sql.run(`DELETE FROM ${table} WHERE ladderId = ? LIMIT ?`, id, limit).changes,
    );
    if (Math.max(...removed) < limit) this.sql.run('DELETE FROM ladders WHERE id = ?', id);
  }

  #ratings(condition: string, ...values: unknown[]): StoredRating[] {
    type Row = Omit<StoredRating, 'history'> & { history: string };
    const rows = this.sql.all<Row>(`SELECT * FROM ratings WHERE ${condition}`, ...values);
    return rows.map((row) => ({ ...row, history: JSON.parse(row.history) }));
  }
}
