import { channelMention, userMention } from 'discord.js';
import { currentPosition } from '../../engine/game.js';
import { NO_MOVE } from '../../engine/move.js';
import { COLORS, type Color, opposite } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import type { AnyGame } from '../../model/anyGame.js';
import { isOver } from '../../model/anyGame.js';
import { findOffer } from '../../model/game.js';
import type { GameSubject, SideMessage } from '../../model/sideMessage.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { aside, dotted, lines, relativeTime, sentences } from '../markdown.js';
import { type Action, button, buttonRows, type Message } from '../message.js';
import { boardText, movesToUndo } from './boardText.js';
import { boardLink, gameLink } from './links.js';
import { address, matchup, namedOrNot, playerName } from './names.js';

type About<Kind> = Extract<GameSubject, { kind: Kind }>;

/** What should become of a side message. After a `final` edit, nothing more will. */
export type Fate = 'keep' | 'delete' | 'forget' | { readonly message: Message; readonly final?: boolean };

/** Once a game is over, what is left of it is its last board and its result. */
export function fateOf(
  subject: GameSubject,
  side: Pick<SideMessage, 'channelId' | 'messageId'>,
  snapshot: GameSnapshot,
  t: Translator,
): Fate {
  const { game, board } = snapshot;
  if (side.messageId === board.messageId) return 'forget';
  const isBesideBoard = side.channelId === board.channelId;
  switch (subject.kind) {
    case 'reminder':
      return isAnswered(subject, game) ? 'delete' : { message: reminderView(snapshot, subject, t) };
    case 'offer':
      return isOver(game) || isLongClosed(subject, game) ? 'delete' : { message: offerView(snapshot, subject, t) };
    case 'copy':
      if (subject.revision === game.revision && !isOver(game)) return 'keep';
      if (subject.revision === game.revision && !isBesideBoard) return 'forget';
      return isBesideBoard ? 'delete' : { message: movedOnView(snapshot, t), final: true };
    case 'threadLink':
      if (isBesideBoard) return 'delete';
      return { message: threadLinkView(snapshot, subject, t), final: isOver(game) };
    case 'seated':
      // Deleting it would leave a role with a ping from nowhere.
      return { message: { content: t('lobby.seated', { channel: channelMention(board.channelId) }) }, final: true };
    case 'leftover':
      return 'delete';
  }
}

/** Revisions for which a closed offer goes on saying what became of it: a turn or more for each side. */
const CLOSED_OFFER_STAYS = 6;

function isOpenOffer({ offer, answer }: About<'offer'>, game: AnyGame): boolean {
  return !answer && game.kind === 'game' && findOffer(game, offer)?.declined === false;
}

function isLongClosed(subject: About<'offer'>, game: AnyGame): boolean {
  return !isOpenOffer(subject, game) && game.revision > subject.offer.revision + CLOSED_OFFER_STAYS;
}

function isAnswered({ color, ply }: About<'reminder'>, game: AnyGame): boolean {
  if (isOver(game)) return true;
  // A player who is told of a game that has begun may have to wait for one move first.
  const waited = game.moves.length - ply;
  if (currentPosition(game).turn !== color) return waited !== 0;
  return game.draft !== NO_MOVE || waited < 0 || waited > 1;
}

/** An edit notifies nobody, so a player who allows pings is told in a message of its own. */
export function reminderView(snapshot: GameSnapshot, { reminder, color }: About<'reminder'>, t: Translator): Message {
  const { id } = snapshot.seats[color];
  const when = relativeTime(snapshot.deadline ?? 0);
  return namedOrNot(snapshot, t, (named) => {
    const opponent = playerName(named, opposite(color), t);
    const text = t(`reminder.${reminder}`, { name: userMention(id), opponent, when });
    // The first stands right under the board, and may push the line that gives the sides off a phone's screen.
    const content = reminder === 'accepted' ? lines(text, matchup(named, t)) : sentences(text, boardLink(snapshot, t));
    return { content, ping: [id] };
  });
}

/** Tells a player of an ending that came by an edit. */
export function resultView(snapshot: GameSnapshot, color: Color, t: Translator): Message {
  const { id } = snapshot.seats[color];
  return namedOrNot(snapshot, t, (named) => {
    const text = t('reminder.ended', { name: userMention(id), opponent: playerName(named, opposite(color), t) });
    return { content: sentences(text, boardText(named, t).end?.lines[0], boardLink(snapshot, t)), ping: [id] };
  });
}

export function offerView(snapshot: GameSnapshot, { offer, answer }: About<'offer'>, t: Translator): Message {
  const { game } = snapshot;
  const { kind, by, revision } = offer;
  const isOpen = isOpenOffer({ kind: 'offer', offer, answer }, game);
  // A closed offer links to the channel, or it would need an edit at every typed move.
  const link = gameLink(isOpen ? snapshot : { ...snapshot, board: { ...snapshot.board, messageId: null } }, t);
  const choice = (value: 'yes' | 'no'): Action => ['answer', game.id, kind, by, revision, value];
  return namedOrNot(snapshot, t, (named) => {
    const [from, name] = [playerName(named, by, t), playerName(named, opposite(by), t)];
    if (answer) return { content: sentences(t(`offer.${answer}.${kind}`, { name }), link) };
    if (!isOpen) return { content: sentences(t(`offer.lapsed.${kind}`, { name: from }), link) };
    const { text: to, ping } = address(named.seats[opposite(by)], name);
    return {
      content: lines(
        t(`offer.${kind}`, { from, to, moves: movesToUndo(game, by) }),
        aside(dotted(link, t(`offer.lasts.${kind}`))),
      ),
      rows: buttonRows(button(t('buttons.accept'), choice('yes'), 'yes'), button(t('buttons.decline'), choice('no'))),
      ping,
    };
  });
}

/** What is left in the channel of a game that has moved into a thread. */
export function threadLinkView(snapshot: GameSnapshot, { threadId }: About<'threadLink'>, t: Translator): Message {
  return namedOrNot(snapshot, t, (named) => {
    const [white, black] = COLORS.map((color) => playerName(named, color, t));
    const values = { white, black, thread: channelMention(threadId) };
    const result = boardText(named, t).end?.lines[0];
    return {
      content: result ? sentences(t('challenge.playedInThread', values), result) : t('challenge.inThread', values),
    };
  });
}

function movedOnView(snapshot: GameSnapshot, t: Translator): Message {
  const { game, board } = snapshot;
  return { content: t('board.movedOn', { game: `#${game.id}`, channel: channelMention(board.channelId) }) };
}
