import type { Sql } from './sql.js';

export const PREFERENCES = ['pings', 'challenges', 'textBoard'] as const;
export type Preference = (typeof PREFERENCES)[number];

/** What follows a user from server to server. */
export interface Player extends Readonly<Record<Preference, boolean>> {
  readonly puzzlesSolved: number;
  /** The last day whose puzzle was solved, and the run of days that ends there. */
  readonly puzzleDay: number;
  readonly puzzleStreak: number;
}

const NEWCOMER: Player = {
  pings: true,
  challenges: true,
  textBoard: false,
  puzzlesSolved: 0,
  puzzleDay: 0,
  puzzleStreak: 0,
};

export class Players {
  constructor(private readonly sql: Sql) {}

  get(id: string): Player {
    const [profile] = this.sql.column<string>('SELECT profile FROM players WHERE id = ?', id);
    return profile === undefined ? NEWCOMER : { ...NEWCOMER, ...JSON.parse(profile) };
  }

  change(id: string, change: Partial<Player>): void {
    this.sql.run(
      'INSERT INTO players VALUES (?, ?) ON CONFLICT DO UPDATE SET profile = json_patch(profile, excluded.profile)',
      id,
      JSON.stringify(change),
    );
  }

  forget(id: string): void {
    this.sql.run('DELETE FROM players WHERE id = ?', id);
  }
}
