import type { Player } from '../model/players.js';
import { ReadCache } from './readCache.js';
import type { Sql } from './sql.js';

const NEWCOMER: Player = {
  pings: true,
  challenges: true,
  textBoard: false,
  language: null,
  puzzlesSolved: 0,
  puzzleDay: 0,
  puzzleStreak: 0,
  dailyAttemptId: null,
  puzzleRating: null,
};

export class Players {
  readonly #cache: ReadCache<Player>;

  constructor(private readonly sql: Sql) {
    this.#cache = new ReadCache(sql);
  }

  get(id: string): Player {
    return this.#cache.get(id, () => this.#read(id));
  }

  #read(id: string): Player {
    const [profile] = this.sql.column<string>('SELECT profile FROM players WHERE id = ?', id);
    return profile === undefined ? NEWCOMER : { ...NEWCOMER, ...JSON.parse(profile) };
  }

  change(id: string, change: Partial<Player>): void {
    this.#cache.forget(id);
    this.sql.run(
      'INSERT INTO players VALUES (?, ?) ON CONFLICT DO UPDATE SET profile = json_patch(profile, excluded.profile)',
      id,
      JSON.stringify(change),
    );
  }

  forget(id: string): void {
    this.#cache.forget(id);
    this.sql.run('DELETE FROM players WHERE id = ?', id);
  }
}
