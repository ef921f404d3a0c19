import type { Context } from '../discord/context.js';
import { reminderView } from '../discord/views/notices.js';
import type { Color } from '../engine/position.js';
import { opposite } from '../engine/position.js';
import type { AnyGame } from '../model/anyGame.js';
import { requireSeat } from '../play/games/guards.js';
import { snapshotOf } from '../play/snapshot.js';

/** Posts the board, with a ping for the other side. */
export function tellOpponent(context: Context, game: AnyGame): Promise<unknown> {
  return context.postBoard(game, [opposite(requireSeat(game, context.actor))]);
}

/** Follows an edit, which pings nobody, with a line that does. */
export async function remind(context: Context, game: AnyGame, kind: 'accepted' | 'ended', color: Color): Promise<void> {
  const snapshot = snapshotOf(context.play, game);
  if (snapshot.seats[color].pings) await context.replyPublicly((t) => reminderView(snapshot, kind, color, t));
}
