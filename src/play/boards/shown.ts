import { COLORS, type Color, opposite } from '../../engine/position.js';
import { type AnyGame, hasPrivateBoard, isBetweenPeople, isOver, seatsOf, seatToMove } from '../../model/anyGame.js';
import { type BoardStatus, isOwed, type Place } from '../../model/board.js';
import { isCutOff } from '../../model/server.js';
import { commit, commitWithoutSync, type PlayContext } from '../context.js';
import { resumeClock } from '../games/pause.js';

/** A message that now shows a game. */
export interface Showing extends Place {
  readonly messageId: string;
  /** The user whose interaction it answers. Without one, the bot chose the channel. */
  readonly viewerId?: string;
  readonly isPrivate?: boolean;
  /** An edit that nobody asked for, which nobody need have noticed. */
  readonly isSilent?: boolean;
  readonly pinged: readonly Color[];
}

export interface Shown {
  /** The message is the game's board, or older than its board, or a copy that only one player is sure to see. */
  readonly role: 'board' | 'older' | 'copy';
  /** The board as it was, if this message has taken its place. */
  readonly replaced?: BoardStatus;
  readonly isStillOwed: boolean;
}

/** Takes note of what a message shows, and starts the clock of a player who can now see their turn. */
export function noteShown(play: PlayContext, game: AnyGame, showing: Showing): Shown {
  const board = play.store.boards.get(game.id);
  if (!board) return { role: 'copy', isStillOwed: false };
  const role = roleOf(game, board, showing);
  const isMoverLooking = showing.viewerId !== undefined && showing.viewerId === seatToMove(game);
  const server = play.store.servers.get(game.scopeId);
  // The server may have been cut off while this was on its way. A removed one can still play through users' own apps.
  const isInSight = !isCutOff(server) || (server.presence !== 'outage' && showing.viewerId !== undefined);
  const isSeen = isMoverLooking || (role === 'board' && isInSight);
  const seenRevision = isSeen ? Math.max(board.seenRevision, game.revision) : board.seenRevision;
  const next =
    role === 'board'
      ? afterShowing(board, game, showing, isInSight, play.playTime.now())
      : role === 'copy'
        ? afterCopy(board, game, showing)
        : board;

  // Losing this to a power cut costs one more delivery, so it need not wait for the disk.
  commitWithoutSync(play, () => {
    play.store.boards.save({ ...next, seenRevision });
    // Their links lead to the board.
    if (next.messageId !== board.messageId) play.store.sideMessages.markDue(game.id);
    if (isSeen) resume(play, game, board, role === 'board' ? showing.pinged : []);
  });
  const replaces = role === 'board' && board.messageId !== null && board.messageId !== showing.messageId;
  return { role, replaced: replaces ? board : undefined, isStillOwed: isOwed(next) };
}

/** The player to move has used the bot where the board is. That counts as shown, or they could stall for ever. */
export function noteTurnSeen(play: PlayContext, game: AnyGame): void {
  const board = play.store.boards.get(game.id);
  if (!board || board.seenRevision >= game.revision) return;
  commit(play, () => {
    play.store.boards.save({ ...board, seenRevision: game.revision });
    resume(play, game, board, []);
  });
}

/** A ping that followed the board in a message of its own spares the player a nudge, as one on the board does. */
export function notePinged(play: PlayContext, game: AnyGame, color: Color): void {
  const board = play.store.boards.get(game.id);
  if (board && board.seenRevision >= game.revision) commit(play, () => resume(play, game, board, [color]));
}

function resume(play: PlayContext, game: AnyGame, board: BoardStatus, pinged: readonly Color[]): void {
  if (game.kind === 'game' && game.revision === board.latestRevision) resumeClock(play, game, pinged);
}

/**
 * A game between people stays in its channel, or a player could take it out of the opponent's sight. It follows its
 * players only once both have turned up in the same place, while its own board could not be shown.
 */
function roleOf(game: AnyGame, board: BoardStatus, showing: Showing): Shown['role'] {
  if (showing.isPrivate && showing.channelId !== board.channelId && !hasPrivateBoard(game)) return 'copy';
  if (isBetweenPeople(game) && showing.viewerId !== undefined) {
    if (showing.isPrivate && !isOver(game)) return 'copy';
    const color = viewerColor(game, showing);
    const haveBothCome =
      color !== undefined && board.copyColor === opposite(color) && board.copyChannelId === showing.channelId;
    if (showing.channelId !== board.channelId && !haveBothCome) return 'copy';
  }
  return BigInt(showing.messageId) < BigInt(board.messageId ?? 0) ? 'older' : 'board';
}

function viewerColor(game: AnyGame, { viewerId }: Showing): Color | undefined {
  return COLORS.find((color) => seatsOf(game)[color] === viewerId);
}

function afterCopy(board: BoardStatus, game: AnyGame, showing: Showing): BoardStatus {
  const copyColor = viewerColor(game, showing);
  if (copyColor === undefined || board.owedSince === null) return board;
  return { ...board, copyColor, copyChannelId: showing.channelId };
}

function afterShowing(
  board: BoardStatus,
  game: AnyGame,
  showing: Showing,
  isInSight: boolean,
  now: number,
): BoardStatus {
  const { channelId, fallbackId, messageId, locale, isSilent } = showing;
  const isCurrent = isInSight && game.revision >= board.latestRevision;
  return {
    ...board,
    channelId,
    fallbackId,
    messageId,
    locale,
    shownRevision: game.revision,
    owedSince: isCurrent ? null : (board.owedSince ?? now),
    notice: isCurrent && !isSilent && board.notice === 'ending' ? null : board.notice,
    copyColor: null,
    copyChannelId: null,
  };
}
