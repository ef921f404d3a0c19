import type { Pseudonyms } from './pseudonyms.js';
import type { Sql } from './sql.js';

/** A challenge that was not accepted, an aborted rated game, the bar that too many of those earn, or removal from a tournament. */
export type StrikeKind = 'challenge' | 'abort' | 'ratedBar' | 'removed';

/** What counts against a user until it expires. Cool-downs are worked out from these. */
export class Strikes {
  constructor(
    private readonly sql: Sql,
    private readonly pseudonyms: Pseudonyms,
  ) {}

  add(userId: string, kind: StrikeKind, expiresAt: number, targetId: string | null = null): void {
    const source = 'INSERT INTO strikes VALUES (:player, :kind, :target, :expiresAt)';
    this.sql.run(source, { ...this.#keyOf(userId, kind, targetId), expiresAt });
  }

  /** When those in force expire, the latest first. Without a target, all of the kind. */
  expiries(userId: string, kind: StrikeKind, now: number, targetId: string | null = null): number[] {
    return this.sql.column(
      `SELECT expiresAt FROM strikes WHERE player = :player AND kind = :kind AND expiresAt > :now
       AND (:target IS NULL OR target = :target) ORDER BY expiresAt DESC`,
      { ...this.#keyOf(userId, kind, targetId), now },
    );
  }

  remove(userId: string, kind: StrikeKind, targetId: string): void {
    const source = 'DELETE FROM strikes WHERE player = :player AND kind = :kind AND target = :target';
    this.sql.run(source, this.#keyOf(userId, kind, targetId));
  }

  removeLatest(userId: string, kind: StrikeKind, targetId: string): void {
    this.sql.run(
      'DELETE FROM strikes WHERE player = :player AND kind = :kind AND target = :target ORDER BY expiresAt DESC LIMIT 1',
      this.#keyOf(userId, kind, targetId),
    );
  }

  naming(userId: string): object[] {
    const player = this.pseudonyms.of(userId);
    return this.sql.all('SELECT * FROM strikes WHERE player = :player OR target = :player', { player });
  }

  removeExpired(now: number, limit: number): void {
    this.sql.run('DELETE FROM strikes WHERE expiresAt <= ? LIMIT ?', now, limit);
  }

  #keyOf(userId: string, kind: StrikeKind, targetId: string | null): object {
    return { player: this.pseudonyms.of(userId), kind, target: targetId && this.pseudonyms.of(targetId) };
  }
}
