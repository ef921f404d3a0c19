import { LRUCache } from 'lru-cache';
import type { NewPairing, PairingResult, StoredPairing } from '../model/tournament.js';
import type { Sql } from './sql.js';

type Row = Omit<StoredPairing, 'isQuickDraw'> & { isQuickDraw: number };

/** Some 15 MB. */
const MOST_KEPT = 100_000;

export class TournamentPairings {
  /** By tournament, all before its first running game. An arena asks for them every second, and has thousands. */
  readonly #settled = new LRUCache<number, StoredPairing[]>({
    maxSize: MOST_KEPT,
    sizeCalculation: ({ length }) => length + 1,
  });

  constructor(private readonly sql: Sql) {}

  get(id: number): StoredPairing | undefined {
    return this.#select('id = ?', id)[0];
  }

  /** In the order of pairing. */
  of(tournamentId: number): StoredPairing[] {
    const settled = this.#settled.get(tournamentId) ?? [];
    const all = settled.concat(
      this.#select('tournamentId = ? AND id > ? ORDER BY id', tournamentId, settled.at(-1)?.id ?? 0),
    );
    // What a transaction has written may yet be rolled back.
    if (this.sql.inTransaction) return all;
    const running = all.findIndex(({ result }) => result === null);
    this.#settled.set(tournamentId, all.slice(0, running < 0 ? all.length : running));
    return all;
  }

  exist(tournamentId: number): boolean {
    return this.sql.get('SELECT 1 FROM tournamentPairings WHERE tournamentId = ?', tournamentId) !== undefined;
  }

  ofGame(gameId: number): StoredPairing | undefined {
    return this.#select('gameId = ?', gameId)[0];
  }

  ofEntrant(tournamentId: number, number: number): StoredPairing[] {
    return this.#select('tournamentId = ? AND ? IN (white, black) ORDER BY id', tournamentId, number);
  }

  /** Those of two entrants that never had a game, or have it no more. The newest first. */
  gameless(tournamentId: number): StoredPairing[] {
    const hasGame = 'EXISTS (SELECT 1 FROM games WHERE games.id = gameId)';
    return this.#select(`tournamentId = ? AND black IS NOT NULL AND NOT ${hasGame} ORDER BY id DESC`, tournamentId);
  }

  /** Running games whose time is up. */
  overdue(playTime: number, limit: number): StoredPairing[] {
    return this.#select('result IS NULL AND dueAt <= ? ORDER BY dueAt LIMIT ?', playTime, limit);
  }

  add(tournamentId: number, pairing: NewPairing & Pick<StoredPairing, 'gameId' | 'result' | 'dueAt'>): void {
    const { round, table, stage, white, black, gameId, result, dueAt } = pairing;
    this.sql.run(
      'INSERT INTO tournamentPairings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?)',
      [tournamentId, round, table, stage],
      [white, black, gameId, result, dueAt],
    );
  }

  setResult({ id, tournamentId }: StoredPairing, result: PairingResult, isQuickDraw: boolean): void {
    if (id <= (this.#settled.get(tournamentId)?.at(-1)?.id ?? 0)) this.#settled.delete(tournamentId);
    this.sql.run('UPDATE tournamentPairings SET result = ?, isQuickDraw = ? WHERE id = ?', [
      result,
      Number(isQuickDraw),
      id,
    ]);
  }

  setDueAt(id: number, dueAt: number): void {
    this.sql.run('UPDATE tournamentPairings SET dueAt = ? WHERE id = ?', dueAt, id);
  }

  #select(condition: string, ...values: unknown[]): StoredPairing[] {
    const rows = this.sql.all<Row>(`SELECT * FROM tournamentPairings WHERE ${condition}`, ...values);
    return rows.map((row) => Object.assign(row as Omit<Row, 'isQuickDraw'>, { isQuickDraw: row.isQuickDraw === 1 }));
  }
}
