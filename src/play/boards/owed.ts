import { type BoardStatus, NO_REVISION, type Notice } from '../../model/board.js';
import type { SeatedGame } from '../../model/game.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { PUT_AWAY_AFTER } from '../games/clock.js';
import { pauseClock } from '../games/pause.js';

export function boardOf(play: PlayContext, id: number): BoardStatus | undefined {
  return play.store.boards.get(id);
}

/** What is owed where the bot can post. An ending that has gone untold for long waits for its players instead. */
export function postableBoards(play: PlayContext): { id: number; isLive: number }[] {
  return play.store.boards.postable(play.time.wall() - PUT_AWAY_AFTER);
}

/** What is owed to the actor, in this channel and in its threads. */
export function boardsOwedTo(play: PlayContext, { userId, channelId, parentId }: Actor): number[] {
  return play.store.boards.owedTo(userId, channelId, parentId);
}

export function redrawBoard(play: PlayContext, id: number): void {
  commit(play, () => play.store.boards.markOwed(id, play.playTime.now()));
}

/** After a time in which nothing was heard, their deadlines are out of date, and their channels may be gone. */
export function redrawLiveBoards(play: PlayContext): void {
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

/** The board's channel is deleted or locked. The game goes on in the channel that held it, if there is one. */
export function noteChannelLost(play: PlayContext, id: number, channelId: string, parentId: string | null): void {
  const [board, game] = [boardOf(play, id), play.store.games.get(id)];
  if (!game || !board || (board.channelId !== channelId && board.parentId !== channelId)) return;
  const parent = board.channelId === channelId ? (parentId ?? board.parentId) : null;
  // It has been noted before, and its player may have been shown a copy since.
  if (parent === null && board.messageId === null) return;
  const moved = { ...board, channelId: parent ?? board.channelId, parentId: null, messageId: null };
  commit(play, () => suspendBoard(play, game, moved));
}

export function runningBoardsIn(play: PlayContext, scopeId: string, channelId: string): BoardStatus[] {
  return play.store.boards.runningIn(scopeId, channelId);
}
