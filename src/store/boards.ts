import type { BoardStatus, Notice } from '../model/board.js';
import type { Sql } from './sql.js';

/** Word for word as in the index `boardsOwed`, or SQLite would not use it. */
export const IS_OWED = '(owedSince IS NOT NULL OR notice IS NOT NULL)';

const WHERE_BOT_IS_MEMBER = "CROSS JOIN servers ON servers.id = numbers.scopeId AND presence = 'member'";

export class Boards {
  constructor(private readonly sql: Sql) {}

  get(id: number): BoardStatus | undefined {
    return this.sql.get('SELECT * FROM boards WHERE id = ?', id);
  }

  add(board: BoardStatus): void {
    this.sql.run(
      'INSERT INTO boards VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
      [board.id, board.channelId, board.fallbackId, board.messageId, board.locale],
      [board.latestRevision, board.shownRevision, board.seenRevision, board.owedSince, board.notice],
      [board.copyColor, board.copyChannelId, board.originId, board.originMessageId],
    );
  }

  save(board: BoardStatus): void {
    this.sql.run(
      `UPDATE boards SET channelId = ?, fallbackId = ?, messageId = ?, locale = ?, shownRevision = ?, seenRevision = ?,
         owedSince = ?, notice = ?, copyColor = ?, copyChannelId = ? WHERE id = ?`,
      [board.channelId, board.fallbackId, board.messageId, board.locale, board.shownRevision, board.seenRevision],
      [board.owedSince, board.notice, board.copyColor, board.copyChannelId, board.id],
    );
  }

  /** The game has moved on, which also outdates a reminder. */
  markBehind(id: number, revision: number, playTime: number, notice: Notice | null): void {
    this.sql.run('UPDATE boards SET latestRevision = ?, owedSince = ?, notice = ? WHERE id = ?', [
      revision,
      playTime,
      notice,
      id,
    ]);
  }

  markOwed(id: number, playTime: number): void {
    this.sql.run('UPDATE boards SET owedSince = coalesce(owedSince, ?) WHERE id = ?', playTime, id);
  }

  /** Every running live game's, where the bot can post. */
  markLiveOwed(playTime: number): void {
    const live = `SELECT games.id FROM games INDEXED BY gamesRunning CROSS JOIN numbers USING (id) ${WHERE_BOT_IS_MEMBER}
      WHERE endedAt IS NULL AND isLive`;
    this.sql.run(`UPDATE boards SET owedSince = ? WHERE owedSince IS NULL AND id IN (${live})`, playTime);
  }

  dismiss(id: number): void {
    this.sql.run('UPDATE boards SET owedSince = NULL, notice = NULL WHERE id = ?', id);
  }

  setNotice(id: number, notice: Notice): void {
    this.sql.run('UPDATE boards SET notice = ? WHERE id = ?', notice, id);
  }

  clearNotice(id: number, notice: Notice): void {
    this.sql.run('UPDATE boards SET notice = NULL WHERE id = ? AND notice = ?', id, notice);
  }

  /** What is owed where the bot can post, oldest first, but for games that ended before this time. */
  postable(endedSince: number): { id: number; isLive: boolean }[] {
    const rows = this.sql.all<{ id: number; isLive: number | null }>(
      `SELECT boards.id, isLive FROM boards INDEXED BY boardsOwed LEFT JOIN games USING (id)
       CROSS JOIN numbers ON numbers.id = boards.id ${WHERE_BOT_IS_MEMBER}
       WHERE ${IS_OWED} AND (endedAt IS NULL OR endedAt >= ?) ORDER BY owedSince`,
      endedSince,
    );
    return rows.map(({ id, isLive }) => ({ id, isLive: isLive === 1 }));
  }

  /** What is owed to a user in a channel, and any turn in the scope that they have yet to see. */
  owedTo(userId: string, scopeId: string, channelId: string): number[] {
    const unseen = (seat: string, color: number): string =>
      `SELECT id FROM games CROSS JOIN boards USING (id) WHERE ${seat} = :userId AND scopeId = :scopeId
       AND endedAt IS NULL AND turn = ${color} AND seenRevision < latestRevision`;
    return this.sql.column(
      `SELECT id FROM boards LEFT JOIN games USING (id) LEFT JOIN puzzleAttempts USING (id) LEFT JOIN records USING (id)
       WHERE channelId = :channelId AND ${IS_OWED} AND :userId IN (white, black, puzzleAttempts.userId, records.userId)
       UNION ALL ${unseen('white', 0)} UNION ALL ${unseen('black', 1)}`,
      { userId, scopeId, channelId },
    );
  }

  /** Those of running games, in a channel and in its threads. */
  runningIn(scopeId: string, channelId: string): BoardStatus[] {
    return this.sql.all(
      `SELECT boards.* FROM games CROSS JOIN boards USING (id)
       WHERE scopeId = ? AND endedAt IS NULL AND ? IN (channelId, fallbackId)`,
      [scopeId, channelId],
    );
  }
}
