import { USUAL_QUIET_MOVES } from '../engine/variant.js';
import type { Presence, Server, Settings } from '../model/server.js';
import { ReadCache } from './readCache.js';
import type { Sql } from './sql.js';

const DEFAULTS: Settings = {
  variant: 'nine',
  flying: null,
  quietMoves: USUAL_QUIET_MOVES,
  control: '3d',
  channels: [],
  threads: false,
  theme: 'wood',
  language: null,
  timeZone: null,
  arbiterRoleId: null,
  everyoneOrganises: false,
  playRoleId: null,
  playPingMinutes: 30,
  newsChannelId: null,
  postsChampion: false,
  postsPuzzle: false,
  championRoleId: null,
};

const UNKNOWN: Server = { settings: DEFAULTS, locale: null, presence: 'absent', removedAt: null };

export class Servers {
  readonly #cache: ReadCache<Server>;

  constructor(private readonly sql: Sql) {
    this.#cache = new ReadCache(sql);
  }

  get(id: string): Server {
    return this.#cache.get(id, () => this.#read(id));
  }

  #read(id: string): Server {
    type Row = Omit<Server, 'settings'> & { settings: string };
    const row = this.sql.get<Row>('SELECT settings, locale, presence, removedAt FROM servers WHERE id = ?', id);
    return row ? { ...row, settings: { ...DEFAULTS, ...JSON.parse(row.settings) } } : UNKNOWN;
  }

  changeSettings(id: string, change: Partial<Settings>): void {
    this.#cache.forget(id);
    this.sql.run('INSERT OR IGNORE INTO servers (id) VALUES (?)', id);
    this.sql.run('UPDATE servers SET settings = json_patch(settings, ?) WHERE id = ?', JSON.stringify(change), id);
  }

  presences(): Map<string, Presence> {
    const rows = this.sql.all<{ id: string; presence: Presence }>('SELECT id, presence FROM servers');
    return new Map(rows.map(({ id, presence }) => [id, presence]));
  }

  setPresence(id: string, presence: Presence, removedAt: number | null): void {
    this.#cache.forget(id);
    this.sql.run(
      `INSERT INTO servers (id, presence, removedAt) VALUES (:id, :presence, :removedAt)
       ON CONFLICT DO UPDATE SET presence = :presence, removedAt = :removedAt`,
      { id, presence, removedAt },
    );
  }

  setLocale(id: string, locale: string | null): void {
    this.#cache.forget(id);
    this.sql.run(
      'INSERT INTO servers (id, locale) VALUES (?, ?) ON CONFLICT DO UPDATE SET locale = excluded.locale',
      id,
      locale,
    );
  }

  rolePingedAt(id: string): number | null {
    return this.sql.column<number | null>('SELECT rolePingedAt FROM servers WHERE id = ?', id)[0] ?? null;
  }

  setRolePingedAt(id: string, time: number | null): void {
    this.sql.run('UPDATE servers SET rolePingedAt = ? WHERE id = ?', time, id);
  }

  removedBefore(time: number): { id: string; removedAt: number } | undefined {
    return this.sql.get('SELECT id, removedAt FROM servers WHERE removedAt <= ? LIMIT 1', time);
  }

  remove(id: string): void {
    this.#cache.forget(id);
    this.sql.run('DELETE FROM servers WHERE id = ?', id);
  }
}
