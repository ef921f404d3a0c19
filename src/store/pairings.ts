import { ALL_TIME, type Season } from '../model/rating.js';
import { IN_SEASON } from './ladders.js';
import type { Pseudonyms } from './pseudonyms.js';
import type { Sql } from './sql.js';

/**
 * How often each player has met and beaten each opponent in rated games: in a month, only those that count for it.
 * Each pair stands twice, once from each side.
 */
export class Pairings {
  constructor(
    private readonly sql: Sql,
    private readonly pseudonyms: Pseudonyms,
  ) {}

  addGame(season: Season, userId: string, opponentId: string, wins: number): void {
    this.sql.run(
      `INSERT INTO pairings VALUES (:player, :ladderId, :variant, :season, :opponent, 1, :wins)
       ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + :wins`,
      { ...this.#keyOf(season, userId, opponentId), wins },
    );
  }

  removeGame(season: Season, userId: string, opponentId: string, wins: number): void {
    const values = { ...this.#keyOf(season, userId, opponentId), wins };
    const pair = `player = :player AND ${IN_SEASON} AND opponent = :opponent`;
    this.sql.run(`UPDATE pairings SET games = games - 1, wins = max(0, wins - :wins) WHERE ${pair}`, values);
    this.sql.run(`DELETE FROM pairings WHERE ${pair} AND games = 0`, values);
  }

  gamesBetween(season: Season, userId: string, opponentId: string): number {
    const source = `SELECT games FROM pairings WHERE player = :player AND ${IN_SEASON} AND opponent = :opponent`;
    return this.sql.column<number>(source, this.#keyOf(season, userId, opponentId))[0] ?? 0;
  }

  /** A player's wins, less those against the opponent whom they have beaten most. */
  otherWins(season: Season, userId: string): number {
    return this.sql.column<number>(
      `SELECT max(0, wins - (SELECT coalesce(max(wins), 0) FROM pairings WHERE player = :player AND ${IN_SEASON}))
       FROM standings WHERE userId = :userId AND ${IN_SEASON}`,
      { ...season, userId, player: this.pseudonyms.of(userId) },
    )[0];
  }

  naming(userId: string): object[] {
    const player = this.pseudonyms.of(userId);
    return this.sql.all('SELECT * FROM pairings WHERE player = :player OR opponent = :player', { player });
  }

  /** Their own wins go with their rating. The month's games, and their opponents' wins, still count. */
  forget(userId: string): void {
    this.sql.run('DELETE FROM pairings WHERE player = ? AND season = ?', this.pseudonyms.of(userId), ALL_TIME);
  }

  removeMonthsBefore(month: string, limit: number): void {
    this.sql.run(`DELETE FROM pairings WHERE season != '${ALL_TIME}' AND season < ? LIMIT ?`, month, limit);
  }

  #keyOf(season: Season, userId: string, opponentId: string): object {
    return { ...season, player: this.pseudonyms.of(userId), opponent: this.pseudonyms.of(opponentId) };
  }
}
