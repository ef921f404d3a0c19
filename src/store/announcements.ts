import type { Announcement, Topic } from '../model/announcement.js';
import type { Sql } from './sql.js';

type Row = Omit<Announcement, 'topic'> & { topic: string };

export class Announcements {
  constructor(private readonly sql: Sql) {}

  get(id: number): Announcement | undefined {
    const row = this.sql.get<Row>('SELECT * FROM announcements WHERE id = ?', id);
    return row && { ...row, topic: JSON.parse(row.topic) };
  }

  labelled(scopeId: string, label: string): Announcement[] {
    const ids = this.sql.column<number>('SELECT id FROM announcements WHERE scopeId = ? AND label = ?', scopeId, label);
    return ids.map((id) => this.get(id) as Announcement);
  }

  add(announcement: Omit<Announcement, 'id' | 'digest' | 'changes' | 'triedAt'>): void {
    this.sql.run(
      `INSERT INTO announcements
       VALUES (NULL, :scopeId, :channelId, :messageId, :locale, :label, :topic, '', 1, :expiresAt, NULL)`,
      { ...announcement, topic: JSON.stringify(announcement.topic) },
    );
  }

  markChanged(scopeId: string, label: string): void {
    this.sql.run('UPDATE announcements SET changes = changes + 1 WHERE scopeId = ? AND label = ?', scopeId, label);
  }

  /** Those that may be behind, where the bot can post. */
  due(after: number, limit: number): number[] {
    return this.sql.column(
      `SELECT announcements.id FROM announcements INDEXED BY announcementsDue
       CROSS JOIN servers ON servers.id = scopeId AND presence = 'member'
       WHERE changes > 0 AND announcements.id > ? ORDER BY announcements.id LIMIT ?`,
      [after, limit],
    );
  }

  setTopic(id: number, topic: Topic): void {
    this.sql.run('UPDATE announcements SET topic = ?, changes = changes + 1 WHERE id = ?', JSON.stringify(topic), id);
  }

  setTriedAt(id: number, triedAt: number | null): void {
    this.sql.run('UPDATE announcements SET triedAt = ? WHERE id = ?', triedAt, id);
  }

  /** It stays due if it has changed again since it was read. */
  setShown({ id, messageId, digest, changes }: Announcement): void {
    this.sql.run(
      `UPDATE announcements SET messageId = :messageId, digest = :digest, triedAt = NULL,
         changes = iif(changes = :changes, 0, changes) WHERE id = :id`,
      { id, messageId, digest, changes },
    );
  }

  /** Its message was deleted, so it is to be posted again. The digest only has to differ from any before. */
  setUnposted(id: number): void {
    this.sql.run('UPDATE announcements SET messageId = NULL, digest = messageId WHERE id = ?', id);
  }

  remove(id: number): void {
    this.sql.run('DELETE FROM announcements WHERE id = ?', id);
  }

  removeExpired(now: number, limit: number): void {
    this.sql.run('DELETE FROM announcements WHERE expiresAt <= ? LIMIT ?', now, limit);
  }

  removeAllIn(scopeId: string): void {
    this.sql.run('DELETE FROM announcements WHERE scopeId = ?', scopeId);
  }
}
