import { randomInt } from 'node:crypto';
import { ANONYMOUS } from '../model/players.js';
import type { Tournament, TournamentTerms } from '../model/tournament.js';
import type { Sql } from './sql.js';

type Row = Omit<Tournament, keyof TournamentTerms | 'isPaused' | 'hasTables' | 'hasEvent'> & {
  terms: string;
  hasTables: number;
  hasEvent: number;
};

export type NewTournament = Pick<
  Tournament,
  | 'scopeId'
  | 'channelId'
  | 'locale'
  | 'organiserId'
  | 'createdAt'
  | 'startsAt'
  | 'hasTables'
  | 'hasEvent'
  | 'emptyWeeks'
>;

export type TournamentChange = Partial<
  Pick<Tournament, 'state' | 'plannedAt' | 'startsAt' | 'endsAt' | 'nextRoundAt' | 'pausedAt' | 'cutShortBy'>
>;

/** Word for word as in the index `tournamentsUnfinished`. */
const UNFINISHED = "state IN ('open', 'checkIn', 'running')";

export class Tournaments {
  constructor(private readonly sql: Sql) {}

  get(id: number): Tournament | undefined {
    return this.#select('id = ?', id)[0];
  }

  /** The newest first. */
  inChannel(channelId: string, limit: number): Tournament[] {
    return this.#select('channelId = ? ORDER BY createdAt DESC, endsAt IS NULL DESC LIMIT ?', channelId, limit);
  }

  unfinishedIn(scopeId: string): Tournament[] {
    return this.#select(`scopeId = ? AND ${UNFINISHED}`, scopeId);
  }

  /** The rows as they are stored. */
  organisedBy(userId: string): object[] {
    return this.sql.all('SELECT * FROM tournaments WHERE organiserId = ?', userId);
  }

  add(terms: TournamentTerms, tournament: NewTournament): Tournament {
    // Counting up would hand out an id twice after a restore, and an old Join would enter another tournament.
    const id = randomInt(2 ** 47, 2 ** 48 - 1);
    const { scopeId, channelId, locale, organiserId, createdAt, startsAt, hasTables, hasEvent, emptyWeeks } =
      tournament;
    this.sql.run(
      `INSERT INTO tournaments (id, terms, scopeId, channelId, locale, organiserId, createdAt, startsAt, plannedAt,
         hasTables, hasEvent, emptyWeeks) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      [id, JSON.stringify(terms), scopeId, channelId, locale, organiserId, createdAt, startsAt, startsAt],
      [Number(hasTables), Number(hasEvent), emptyWeeks],
    );
    return this.get(id) as Tournament;
  }

  /** Whatever changes, in it or in its entrants or games, has it looked at again. */
  change(id: number, change: TournamentChange): void {
    const assignments = Object.keys(change).map((column) => `${column} = :${column}, `);
    this.sql.run(
      `UPDATE tournaments SET ${assignments.join('')} revision = revision + 1, dueAt = 0, needsPreparing = 1
       WHERE id = :id`,
      { ...change, id },
    );
  }

  setDueAt(id: number, dueAt: number | null): void {
    this.sql.run('UPDATE tournaments SET dueAt = ? WHERE id = ?', dueAt, id);
  }

  due(now: number, limit: number): number[] {
    return this.sql.column('SELECT id FROM tournaments WHERE dueAt <= ? ORDER BY dueAt LIMIT ?', now, limit);
  }

  nextDueAfter(now: number): number | undefined {
    return this.sql.column<number>('SELECT dueAt FROM tournaments WHERE dueAt > ? ORDER BY dueAt LIMIT 1', now)[0];
  }

  toPrepare(): number[] {
    return this.sql.column('SELECT id FROM tournaments WHERE needsPreparing = 1');
  }

  setPrepared(id: number): void {
    this.sql.run('UPDATE tournaments SET needsPreparing = 0 WHERE id = ?', id);
  }

  setEvent(id: number, hasEvent: boolean, eventId: string | null): void {
    this.sql.run('UPDATE tournaments SET hasEvent = ?, eventId = ? WHERE id = ?', Number(hasEvent), eventId, id);
  }

  threadsOf(id: number): string[] {
    return this.sql.column('SELECT threadId FROM tournamentThreads WHERE tournamentId = ? ORDER BY number', id);
  }

  addThread(id: number, number: number, threadId: string): void {
    this.sql.run('INSERT INTO tournamentThreads VALUES (?, ?, ?)', id, number, threadId);
  }

  /** Deletes one of a scope's, with all that hangs on it. Says whether there was one. */
  removeOneIn(scopeId: string): boolean {
    return this.sql.run('DELETE FROM tournaments WHERE scopeId = ? LIMIT 1', scopeId).changes > 0;
  }

  forget(userId: string): void {
    this.sql.run('UPDATE tournaments SET organiserId = ? WHERE organiserId = ?', ANONYMOUS, userId);
  }

  #select(condition: string, ...values: unknown[]): Tournament[] {
    return this.sql.all<Row>(`SELECT * FROM tournaments WHERE ${condition}`, ...values).map(({ terms, ...row }) => ({
      ...(JSON.parse(terms) as TournamentTerms),
      ...row,
      isPaused: row.pausedAt !== null,
      hasTables: row.hasTables === 1,
      hasEvent: row.hasEvent === 1,
    }));
  }
}
