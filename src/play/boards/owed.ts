import { type BoardStatus, NO_REVISION, type Notice } from '../../model/board.js';
import type { SeatedGame } from '../../model/game.js';
import { DAY } from '../../model/time.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { pauseClock } from '../games/pause.js';

export function boardOf(play: PlayContext, id: number): BoardStatus | undefined {
  return play.store.boards.get(id);
}

/** An ending that has gone untold for longer waits for its players instead. */
const ENDINGS_POSTED_FOR = 14 * DAY;

export function postableBoards(play: PlayContext): { id: number; isLive: boolean }[] {
  return play.store.boards.postable(play.time.wall() - ENDINGS_POSTED_FOR);
}

/** What is owed to the actor in this channel, and any turn in the scope that they have yet to see. */
export function boardsOwedTo(play: PlayContext, { userId, scopeId, channelId }: Actor): number[] {
  return [...new Set(play.store.boards.owedTo(userId, scopeId, channelId))];
}

export function dismissBoard(play: PlayContext, id: number): void {
  commit(play, () => play.store.boards.dismiss(id));
}

export function markBoardOwed(play: PlayContext, id: number): void {
  commit(play, () => play.store.boards.markOwed(id, play.playTime.now()));
}

/** After a time in which nothing was heard, their deadlines are out of date, and their channels may be gone. */
export function markLiveBoardsOwed(play: PlayContext): void {
  commit(play, () => play.store.boards.markLiveOwed(play.playTime.now()));
}

export function clearNotice(play: PlayContext, id: number, notice: Notice): void {
  commit(play, () => play.store.boards.clearNotice(id, notice));
}

/** A board could not be shown. If the player to move needed it, they get back the time since it fell behind. */
export function noteNotShown(play: PlayContext, id: number): void {
  const board = boardOf(play, id);
  if (!board || board.owedSince === null || board.seenRevision >= board.latestRevision) return;
  const { owedSince } = board;
  const game = play.store.games.get(id);
  if (game) commit(play, () => pauseClock(play, game, owedSince));
}

/** The board is out of its players' reach, so the clock waits until it has been shown again. */
export function suspendBoard(play: PlayContext, game: SeatedGame, board: BoardStatus): void {
  const now = play.playTime.now();
  play.store.boards.save({ ...board, seenRevision: NO_REVISION, owedSince: board.owedSince ?? now });
  pauseClock(play, game, now);
  play.events.changed(game);
}

/**
 * A channel is deleted or locked, and with it this board's. Says whether the game has moved to a fallback: the one that
 * the board knows, or else `fallbackId`.
 */
export function noteChannelLost(play: PlayContext, id: number, channelId: string, fallbackId: string | null): boolean {
  const [board, game] = [boardOf(play, id), play.store.games.get(id)];
  if (!game || !board || (board.channelId !== channelId && board.fallbackId !== channelId)) return false;
  const next = board.channelId === channelId ? (board.fallbackId ?? fallbackId) : null;
  // It has been noted before, and its player may have been shown a copy since.
  if (next === null && board.messageId === null) return false;
  const moved = { ...board, channelId: next ?? board.channelId, fallbackId: null, messageId: null };
  commit(play, () => suspendBoard(play, game, moved));
  return next !== null;
}

export function runningBoardsIn(play: PlayContext, scopeId: string, channelId: string): BoardStatus[] {
  return play.store.boards.runningIn(scopeId, channelId);
}
