import type { RoleGrant } from '../model/news.js';
import type { Sql } from './sql.js';

/** Who has the champion's role from the bot. A grant hangs on its member, and is deleted with them. */
export class RoleGrants {
  constructor(private readonly sql: Sql) {}

  get(id: number): RoleGrant | undefined {
    return this.sql.get('SELECT * FROM roleGrants WHERE id = ?', id);
  }

  of(userId: string): RoleGrant[] {
    return this.sql.all('SELECT * FROM roleGrants WHERE userId = ?', userId);
  }

  allIn(scopeId: string): RoleGrant[] {
    return this.sql.all('SELECT * FROM roleGrants WHERE scopeId = ?', scopeId);
  }

  /** It falls due if it is new, or its month is. */
  set(grant: Omit<RoleGrant, 'id'>): void {
    this.sql.run(
      `INSERT INTO roleGrants VALUES (NULL, :userId, :scopeId, :roleId, :month, 1)
       ON CONFLICT DO UPDATE SET month = :month, isDue = 1 WHERE month IS NOT :month`,
      grant,
    );
  }

  /** Those that Discord has yet to follow, where the bot is a member. */
  due(after: number, limit: number): number[] {
    return this.sql.column(
      `SELECT roleGrants.id FROM roleGrants INDEXED BY roleGrantsDue
       CROSS JOIN servers ON servers.id = scopeId AND presence = 'member'
       WHERE isDue = 1 AND roleGrants.id > ? ORDER BY roleGrants.id LIMIT ?`,
      [after, limit],
    );
  }

  /** It stays due if it has changed since it was read. */
  settle({ id, month }: RoleGrant): void {
    if (month === null) this.sql.run('DELETE FROM roleGrants WHERE id = ? AND month IS NULL', id);
    else this.sql.run('UPDATE roleGrants SET isDue = 0 WHERE id = ? AND month = ?', id, month);
  }

  removeAllIn(scopeId: string): void {
    this.sql.run('DELETE FROM roleGrants WHERE scopeId = ?', scopeId);
  }
}
