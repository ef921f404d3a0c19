import type { VariantId } from '../engine/variant.js';
import { ADD_RESULTS, type Results } from './members.js';
import type { Sql } from './sql.js';

export interface RatingKey {
  readonly userId: string;
  readonly ladderId: number;
  readonly variant: VariantId;
}

export interface StoredRating extends RatingKey {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
  readonly playedAt: number;
  readonly history: readonly number[];
  readonly agesAt: number | null;
}

/** One leaderboard. */
export interface Season {
  readonly ladderId: number;
  readonly variant: VariantId;
  /** `ALL_TIME`, or a month such as `2027-01`. */
  readonly season: string;
}

export const ALL_TIME = 'all';

export interface Standing extends Results {
  readonly userId: string;
  readonly name: string;
  readonly score: number;
  readonly rating: number;
  /** Equal scores share a rank. */
  readonly rank: number;
}

const IN_SEASON = 'ladderId = :ladderId AND variant = :variant AND season = :season';

interface Tally {
  readonly score: number;
  readonly players: number;
}

const STRIDE_LENGTH = 48;
const TALLIES = `SELECT score, players FROM tallies WHERE ${IN_SEASON} AND score < :below AND players > 0
  ORDER BY score DESC LIMIT :rows`;
const STRIDE = `SELECT min(score) AS score, sum(players) AS players FROM (${TALLIES})`;

function described(standings: string): string {
  return `SELECT userId, score, standing.wins, standing.draws, standing.losses, name, rating
    FROM (${standings}) AS standing
    CROSS JOIN ratings USING (userId, ladderId, variant)
    CROSS JOIN members USING (userId)
    WHERE realmId = (SELECT realmId FROM ladders WHERE id = :ladderId)`;
}

export class Ladders {
  constructor(private readonly sql: Sql) {}

  idOf(realmId: string): number | undefined {
    return this.sql.column<number>('SELECT id FROM ladders WHERE realmId = ?', realmId)[0];
  }

  open(realmId: string): number {
    return this.idOf(realmId) ?? Number(this.sql.run('INSERT INTO ladders VALUES (NULL, ?)', realmId).lastInsertRowid);
  }

  retire(realmId: string): void {
    this.sql.run('UPDATE ladders SET realmId = NULL WHERE realmId = ?', realmId);
  }

  ratingsOf(userId: string, ladderId: number): StoredRating[] {
    return this.#ratings('userId = ? AND ladderId = ?', userId, ladderId);
  }

  ratingsToAge(now: number, limit: number): StoredRating[] {
    return this.#ratings('agesAt <= ? LIMIT ?', now, limit);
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
       FROM members WHERE userId = :userId AND realmId = (SELECT realmId FROM ladders WHERE id = :ladderId)
       ON CONFLICT DO UPDATE SET ${ADD_RESULTS} RETURNING wins, draws, losses`,
      { ...season, ...result, userId },
    ) as Results;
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

  /** How many shown players score more than this. */
  playersAbove(season: Season, score: number): number {
    const source = `SELECT total(players) FROM tallies WHERE ${IN_SEASON} AND score > :score`;
    return this.sql.column<number>(source, { ...season, score })[0];
  }

  standingOf(season: Season, userId: string): Standing | undefined {
    const row = this.sql.get<Omit<Standing, 'rank'>>(
      described(`SELECT * FROM standings WHERE userId = :userId AND ${IN_SEASON} AND hidden = 0`),
      { ...season, userId },
    );
    return row && { ...row, rank: this.playersAbove(season, row.score) + 1 };
  }

  page(season: Season, offset: number, limit: number): Standing[] {
    const ranks = this.#ranksFrom(season, offset, limit);
    const [[top, topRank] = [0, offset + 1]] = ranks;
    const rows = this.sql.all<Omit<Standing, 'rank'>>(
      `${described(`SELECT * FROM standings WHERE ${IN_SEASON} AND hidden = 0 AND score <= :top
         ORDER BY score DESC, userId LIMIT :limit OFFSET :skip`)} ORDER BY score DESC, userId`,
      { ...season, top, limit: ranks.size === 0 ? 0 : limit, skip: offset + 1 - topRank },
    );
    return rows.map((row) => ({ ...row, rank: ranks.get(row.score) as number }));
  }

  everythingOf(userId: string): { ratings: object[]; standings: object[] } {
    return {
      ratings: this.#ratings('userId = ?', userId),
      standings: this.sql.all(
        'SELECT standings.*, realmId FROM standings JOIN ladders ON id = ladderId WHERE userId = ?',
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
    const [id] = this.sql.column<number>('SELECT id FROM ladders WHERE realmId IS NULL LIMIT 1');
    if (id === undefined) return;
    const standings = this.sql.run('DELETE FROM standings WHERE ladderId = ? LIMIT ?', id, limit);
    const ratings = this.sql.run('DELETE FROM ratings WHERE ladderId = ? LIMIT ?', id, limit);
    if (Math.max(standings.changes, ratings.changes) < limit) this.sql.run('DELETE FROM ladders WHERE id = ?', id);
  }

  /** The scores on a page with their ranks. The tallies lead there in strides, past any number of players. */
  #ranksFrom(season: Season, offset: number, limit: number): Map<number, number> {
    let [above, below] = [0, Number.MAX_SAFE_INTEGER];
    while (above < offset) {
      const stride = this.sql.get<Tally>(STRIDE, { ...season, below, rows: STRIDE_LENGTH });
      if (!stride?.players || above + stride.players > offset) break;
      [above, below] = [above + stride.players, stride.score];
    }
    const ranks = new Map<number, number>();
    const rows = Math.min(offset - above, STRIDE_LENGTH) + limit;
    for (const { score, players } of this.sql.all<Tally>(TALLIES, { ...season, below, rows })) {
      if (above + players > offset && above < offset + limit) ranks.set(score, above + 1);
      above += players;
    }
    return ranks;
  }

  #ratings(condition: string, ...values: unknown[]): StoredRating[] {
    type Row = Omit<StoredRating, 'history'> & { history: string };
    const rows = this.sql.all<Row>(`SELECT * FROM ratings WHERE ${condition}`, ...values);
    return rows.map((row) => ({ ...row, history: JSON.parse(row.history) }));
  }
}
