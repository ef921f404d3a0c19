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
    this.setPresent(id);
    this.sql.run('UPDATE servers SET settings = json_patch(settings, ?) WHERE id = ?', JSON.stringify(change), id);
  }

  present(): string[] {
    return this.sql.column('SELECT id FROM servers WHERE removedAt IS NULL');
  }

  setPresent(id: string): void {
    this.sql.run('INSERT INTO servers (id) VALUES (?) ON CONFLICT DO UPDATE SET removedAt = NULL', id);
  }

  setRemoved(id: string, now: number): void {
    this.sql.run('UPDATE servers SET removedAt = ? WHERE id = ? AND removedAt IS NULL', now, id);
  }

  removedBefore(time: number): string | undefined {
    return this.sql.column<string>('SELECT id FROM servers WHERE removedAt <= ? LIMIT 1', time)[0];
  }

  /** Deletes up to `limit` rows of each kind, and the server itself once nothing else is left. */
  purge(id: string, limit: number): void {
    const matches = this.sql.run('DELETE FROM matches WHERE realmId = ? LIMIT ?', id, limit);
    if (matches.changes === limit) return;
    const members = this.sql.run('DELETE FROM members WHERE realmId = ? LIMIT ?', id, limit);
    if (members.changes < limit) this.sql.run('DELETE FROM servers WHERE id = ?', id);
  }
}
