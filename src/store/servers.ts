import type { VariantId } from '../engine/variant.js';
import type { TimeControl } from './match.js';
import type { Sql } from './sql.js';

export interface Settings {
  readonly variant: VariantId;
  /** `null` leaves it to the variant. */
  readonly flying: boolean | null;
  readonly control: TimeControl;
  /** Empty allows every channel. */
  readonly channels: readonly string[];
  readonly threads: boolean;
  readonly theme: string;
}

export interface Presence {
  readonly removedAt: number | null;
  readonly cutOffAt: number | null;
}

const DEFAULTS: Settings = {
  variant: 'nine',
  flying: null,
  control: '3d',
  channels: [],
  threads: false,
  theme: 'wood',
};

export class Servers {
  constructor(private readonly sql: Sql) {}

  settingsOf(id: string): Settings {
    const [settings] = this.sql.column<string>('SELECT settings FROM servers WHERE id = ?', id);
    return settings === undefined ? DEFAULTS : { ...DEFAULTS, ...JSON.parse(settings) };
  }

  changeSettings(id: string, change: Partial<Settings>): void {
    this.sql.run('INSERT OR IGNORE INTO servers (id) VALUES (?)', id);
    this.sql.run('UPDATE servers SET settings = json_patch(settings, ?) WHERE id = ?', JSON.stringify(change), id);
  }

  presences(): Map<string, Presence> {
    const rows = this.sql.all<Presence & { id: string }>('SELECT id, removedAt, cutOffAt FROM servers');
    return new Map(rows.map(({ id, ...presence }) => [id, presence]));
  }

  setPresence(id: string, presence: Presence): void {
    this.sql.run(
      `INSERT INTO servers (id, removedAt, cutOffAt) VALUES (:id, :removedAt, :cutOffAt)
       ON CONFLICT DO UPDATE SET removedAt = :removedAt, cutOffAt = :cutOffAt`,
      { id, ...presence },
    );
  }

  cutOffAt(id: string): number | undefined {
    return this.sql.column<number | null>('SELECT cutOffAt FROM servers WHERE id = ?', id)[0] ?? undefined;
  }

  removedBefore(time: number): string | undefined {
    return this.sql.column<string>('SELECT id FROM servers WHERE removedAt <= ? LIMIT 1', time)[0];
  }

  /**
   * Deletes up to `limit` rows of each kind, and the server itself once nothing else is left. What users have played
   * there since the removal, through their own installations, is theirs and stays.
   */
  purge(id: string, limit: number): void {
    const values = { id, limit };
    const matches = this.sql.run(
      'DELETE FROM matches WHERE realmId = :id AND startedAt <= (SELECT removedAt FROM servers WHERE id = :id) LIMIT :limit',
      values,
    );
    if (matches.changes === limit) return;
    const members = this.sql.run(
      `DELETE FROM members WHERE realmId = :id AND userId NOT IN (
         SELECT white FROM matches WHERE realmId = :id UNION SELECT black FROM matches WHERE realmId = :id
         UNION SELECT challengerId FROM challenges WHERE realmId = :id
       ) LIMIT :limit`,
      values,
    );
    if (members.changes < limit) this.sql.run('DELETE FROM servers WHERE id = ?', id);
  }
}
