import type { Sql } from './sql.js';

export class StoredPlayTime {
  constructor(private readonly sql: Sql) {}

  load(): number {
    return this.sql.column<number>('SELECT elapsed FROM playTime')[0];
  }

  save(elapsed: number): void {
    this.sql.run('UPDATE playTime SET elapsed = ?', elapsed);
  }
}
