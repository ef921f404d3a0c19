import { seatToMove } from '../model/anyGame.js';
import { isOwed } from '../model/board.js';
import type { GameSnapshot } from '../model/snapshot.js';
import { boardsOwedTo } from '../play/boards/owed.js';
import { loadSnapshot } from '../play/snapshot.js';
import type { Context } from './context.js';
import { reminderIn } from './delivery/plan.js';
import { isRejected } from './errors.js';

/** A user-installed app has five follow-ups. */
const SHOWN_AT_ONCE = 3;

/** After an interaction has been answered, shows its user what the bot could not show them unasked. */
export async function catchUp(context: Context): Promise<void> {
  const { play, actor } = context;
  const { delivery, tasks } = context.services;
  const load = (id: number): GameSnapshot | undefined => {
    if (context.hasShown(id) || delivery.isSending(id)) return undefined;
    const snapshot = tasks.attempt(() => loadSnapshot(play, id));
    return snapshot && isNews(snapshot) && !delivery.isAboutToSend(snapshot) ? snapshot : undefined;
  };
  const waitsForUser = ({ game, board }: GameSnapshot): boolean =>
    seatToMove(game) === actor.userId && board.seenRevision < game.revision;
  const isHere = ({ board }: GameSnapshot): boolean => board.channelId === actor.channelId;
  const isNews = (snapshot: GameSnapshot): boolean =>
    isHere(snapshot) ? isOwed(snapshot.board) && reminderIn(snapshot) === null : waitsForUser(snapshot);

  const owed = boardsOwedTo(play, actor).flatMap((id) => load(id) ?? []);
  owed.sort((a, b) => Number(waitsForUser(b)) - Number(waitsForUser(a)));
  for (const { game } of owed.slice(0, SHOWN_AT_ONCE)) {
    // It may have moved on while the one before was sent.
    const snapshot = load(game.id);
    if (!snapshot) continue;
    try {
      await (isHere(snapshot) ? context.postBoard(snapshot.game) : context.postPrivateCopy(snapshot.game));
    } catch (error) {
      if (!isRejected(error)) throw error;
      tasks.report(error);
    }
  }
}
