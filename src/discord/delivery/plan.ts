import { currentPosition } from '../../engine/game.js';
import { NO_MOVE } from '../../engine/move.js';
import { hasPrivateBoard, isBetweenPeople, isOver } from '../../model/anyGame.js';
import { isOwed, type Notice } from '../../model/board.js';
import type { GameSnapshot } from '../../model/snapshot.js';

/** One way to deliver. `token` edits through an interaction's token, and the rest need the bot to be a member. */
export type Way = 'token' | 'edit' | 'post' | 'postInFallback' | 'remind';

/** What a token that is still alive can edit: the board, or an answer that never got past "thinking…". */
export type TokenFor = 'board' | 'placeholder' | undefined;

/** A reminder that is due, once the board itself is up to date. */
export function reminderIn({ board }: GameSnapshot): Exclude<Notice, 'ending'> | null {
  return board.owedSince === null && board.notice !== 'ending' ? board.notice : null;
}

/** The ways to deliver what is owed, the best first. With none, it waits for a player's next interaction. */
export function planDelivery(snapshot: GameSnapshot, token: TokenFor): Way[] {
  const { game, board, seats } = snapshot;
  if (!isOwed(board) || snapshot.isCutOff) return [];
  const canPost = snapshot.canPost && !hasPrivateBoard(game);
  const reminder = reminderIn(snapshot);
  if (reminder) {
    if (!canPost) return [];
    // Without a warning to post, an edit finds out in good time whether the channel is still there.
    return seats[currentPosition(game).turn].pings ? ['remind'] : reminder === 'warning' ? ['edit'] : [];
  }

  const isBehind = board.owedSince !== null;
  const byToken = only(isBehind && token !== undefined, 'token');
  const edits = [...byToken, ...only(isBehind && canPost && board.messageId !== null, 'edit')];
  const mayPost = canPost && !isPutAwaySolo(snapshot);
  const post = only(mayPost, 'post');
  const lastResort = only(mayPost && isBehind && isBetweenPeople(game) && board.fallbackId !== null, 'postInFallback');
  return needsPing(snapshot) && token !== 'placeholder'
    ? [...post, ...edits, ...lastResort]
    : [...edits, ...post, ...lastResort];
}

function only(condition: boolean, way: Way): Way[] {
  return condition ? [way] : [];
}

/** An edit notifies nobody, so a new turn or an ending goes out as a new message. */
function needsPing({ game, board }: GameSnapshot): boolean {
  const isNewTurn = !isOver(game) && board.shownRevision < game.revision && game.draft === NO_MOVE;
  return isBetweenPeople(game) && (board.notice === 'ending' || isNewTurn);
}

/** Not worth a message of its own. */
export function isPutAwaySolo({ game }: GameSnapshot): boolean {
  return game.kind === 'game' && !isBetweenPeople(game) && game.ending?.reason === 'aborted';
}
