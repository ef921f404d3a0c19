import type { OfferKey } from '../model/game.js';
import type { SideMessage } from '../model/sideMessage.js';
import type { Sql } from './sql.js';

type Row = Omit<SideMessage, 'subject'> & { subject: string };

export class SideMessages {
  constructor(private readonly sql: Sql) {}

  get(id: number): SideMessage | undefined {
    const row = this.sql.get<Row>('SELECT * FROM sideMessages WHERE id = ?', id);
    return row && { ...row, subject: JSON.parse(row.subject) };
  }

  ofChallenge(challengeId: number): Pick<SideMessage, 'channelId' | 'messageId'> | undefined {
    return this.sql.get('SELECT channelId, messageId FROM sideMessages WHERE challengeId = ?', challengeId);
  }

  /** It is due a look at once, since its game may have moved on while it was sent. Nothing is added if that is gone. */
  add(message: Omit<SideMessage, 'id'>): void {
    this.sql.run(
      `REPLACE INTO sideMessages
       SELECT NULL, :scopeId, :channelId, :messageId, :locale, :gameId, :challengeId, :subject, :digest, :gameId NOT NULL
       WHERE EXISTS (SELECT 1 FROM numbers WHERE id = :gameId) OR EXISTS (SELECT 1 FROM challenges WHERE id = :challengeId)`,
      { ...message, subject: JSON.stringify(message.subject) },
    );
  }

  /** A challenge's message is now about the game that came of it. */
  handOver(challengeId: number, gameId: number): void {
    this.sql.run(
      `UPDATE sideMessages SET challengeId = NULL, gameId = ?, subject = '{"kind":"seated"}', isDue = 1
       WHERE challengeId = ?`,
      gameId,
      challengeId,
    );
  }

  retireReminders(gameId: number): void {
    this.sql.run(
      `UPDATE sideMessages SET subject = '{"kind":"leftover"}', isDue = 1
       WHERE gameId = ? AND subject ->> 'kind' = 'reminder'`,
      gameId,
    );
  }

  /** A side's new offer takes the place of its last of the same kind. */
  retireOffers(gameId: number, { kind, by, revision }: OfferKey): void {
    this.sql.run(
      `UPDATE sideMessages SET subject = '{"kind":"leftover"}', isDue = 1 WHERE gameId = ?
       AND subject ->> '$.offer.kind' = ? AND subject ->> '$.offer.by' = ? AND subject ->> '$.offer.revision' < ?`,
      [gameId, kind, by, revision],
    );
  }

  has(messageId: string): boolean {
    return this.sql.get('SELECT 1 FROM sideMessages WHERE messageId = ?', messageId) !== undefined;
  }

  markDue(gameId: number): void {
    this.sql.run('UPDATE sideMessages SET isDue = 1 WHERE gameId = ? AND NOT isDue', gameId);
  }

  due(limit: number): number[] {
    return this.sql.column('SELECT id FROM sideMessages WHERE isDue = 1 LIMIT ?', limit);
  }

  /** After an edit it stays due, in case its game moved on meanwhile. */
  setDigest(id: number, digest: string): void {
    this.sql.run('UPDATE sideMessages SET digest = ? WHERE id = ?', digest, id);
  }

  setUpToDate(id: number): void {
    this.sql.run('UPDATE sideMessages SET isDue = 0 WHERE id = ?', id);
  }

  remove(messageId: string): void {
    this.sql.run('DELETE FROM sideMessages WHERE messageId = ?', messageId);
  }
}
