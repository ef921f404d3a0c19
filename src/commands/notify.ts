import { channelMention } from 'discord.js';
import type { Context } from '../discord/context.js';
import type { Tracked } from '../discord/delivery/tidier.js';
import type { Message } from '../discord/message.js';
import { localeForSide } from '../discord/views/language.js';
import { reminderView, resultView } from '../discord/views/sideMessages.js';
import type { Color } from '../engine/position.js';
import { opposite } from '../engine/position.js';
import type { Translator } from '../locales/translator.js';
import { translatorFor } from '../locales/translator.js';
import type { AnyGame } from '../model/anyGame.js';
import { isOver } from '../model/anyGame.js';
import type { GameSubject, Reminder } from '../model/sideMessage.js';
import type { GameSnapshot } from '../model/snapshot.js';
import { boardOf } from '../play/boards/owed.js';
import { notePinged } from '../play/boards/shown.js';
import { requireSeat } from '../play/games/guards.js';
import { snapshotOf } from '../play/snapshot.js';

/** Posts the board, and pings one side. */
export async function postAndPing(context: Context, game: AnyGame, color: Color): Promise<void> {
  const sent = await context.postBoard(game, [color]);
  // A deferred answer pings nobody.
  const isPingLost = sent.how === 'deferred' && boardOf(context.play, game.id)?.messageId === sent.messageId;
  if (!isPingLost) return;
  if (isOver(game)) return tellResult(context, game, color);
  await remind(context, game, 'nudge', color);
  context.services.tasks.attempt(() => notePinged(context.play, game, color));
}

export function tellOpponent(context: Context, game: AnyGame): Promise<void> {
  return postAndPing(context, game, opposite(requireSeat(game, context.actor)));
}

/** Follows an edit, which pings nobody, with a line that does. */
export async function remind(context: Context, game: AnyGame, reminder: Reminder, color: Color): Promise<void> {
  const snapshot = snapshotOf(context.play, game);
  const subject = { kind: 'reminder', reminder, color, ply: game.moves.length } as const;
  if (snapshot.seats[color].pings) await postSideMessage(context, snapshot, color, subject, reminderView);
}

export async function tellResult(context: Context, game: AnyGame, color: Color): Promise<void> {
  const snapshot = snapshotOf(context.play, game);
  const isHere = snapshot.board.channelId === context.actor.channelId;
  const locale = localeForSide(snapshot, color, context.actor.locale);
  if (isHere && snapshot.seats[color].pings) await context.replyPublicly((t) => resultView(snapshot, color, t), locale);
}

/** Posts a message for one side of a game, which is kept true as the game moves on. */
export async function postSideMessage<About extends GameSubject>(
  context: Context,
  snapshot: GameSnapshot,
  reader: Color,
  subject: About,
  view: (snapshot: GameSnapshot, subject: About, t: Translator) => Message,
): Promise<void> {
  const locale = localeForSide(snapshot, reader, context.actor.locale);
  const message = view(snapshot, subject, translatorFor(locale));
  const { tidier, channels } = context.services;
  const { game, board, canPost } = snapshot;
  if (board.channelId === context.actor.channelId || !canPost) {
    const sent = await context.replyPublicly(() => message, locale);
    return tidier.track(sideMessageFor(context, game.id, sent.messageId, locale, subject), message, sent);
  }
  // The reader may not be able to see this channel. Discord wants its answer first, as the post may have to wait.
  await context.replyPrivately((t) => ({ content: t('offer.sentTo', { channel: channelMention(board.channelId) }) }));
  const messageId = await channels.post(board.channelId, message, translatorFor(locale), context.interaction.id);
  tidier.track(
    { ...sideMessageFor(context, game.id, messageId, locale, subject), channelId: board.channelId },
    message,
  );
}

export function sideMessageFor(
  { actor }: Context,
  gameId: number,
  messageId: string,
  locale: string,
  subject: GameSubject,
): Tracked {
  return { scopeId: actor.scopeId, channelId: actor.channelId, messageId, locale, gameId, challengeId: null, subject };
}
