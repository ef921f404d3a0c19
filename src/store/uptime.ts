import type { Sql } from './sql.js';

export interface UptimeRecord {
  readonly connectedAt: number;
  readonly downtime: number;
}

export class UptimeLog {
  constructor(private readonly sql: Sql) {}

  load(): UptimeRecord | undefined {
    return this.sql.get('SELECT connectedAt, downtime FROM uptime');
  }

  save(record: UptimeRecord): void {
    this.sql.run('REPLACE INTO uptime VALUES (1, :connectedAt, :downtime)', record);
  }
}
