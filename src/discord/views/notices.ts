import { channelLink, channelMention, messageLink, userMention } from 'discord.js';
import { COLORS, type Color, opposite } from '../../engine/position.js';
import type { NameIn } from '../../locales/keys.js';
import type { Translator } from '../../locales/translator.js';
import type { BoardStatus } from '../../model/board.js';
import type { Offer } from '../../model/game.js';
import type { GameSnapshot } from '../../model/snapshot.js';
import { aside, lines, relativeTime } from '../markdown.js';
import { type Action, button, buttonRows, type Message } from '../message.js';
import { address, namedOrNot, playerName } from './names.js';

export function boardLink(scopeId: string, board: Pick<BoardStatus, 'channelId' | 'messageId'>): string {
  const { channelId, messageId } = board;
  // Outside a server, the channel is the scope.
  const server = scopeId === channelId ? '@me' : scopeId;
  return messageId === null ? channelLink(channelId, server) : messageLink(channelId, messageId, server);
}

type Reminder = Exclude<NameIn<'reminder'>, 'link'>;

/** An edit notifies nobody, so a player who allows pings is told in a message of its own. */
export function reminderView(snapshot: GameSnapshot, kind: Reminder, color: Color, t: Translator): Message {
  const { id } = snapshot.seats[color];
  const link = `[${t('reminder.link')}](${boardLink(snapshot.game.scopeId, snapshot.board)})`;
  const when = relativeTime(snapshot.deadline ?? 0);
  return namedOrNot(snapshot, t, (named) => {
    const opponent = playerName(named, opposite(color), t);
    return { content: `${t(`reminder.${kind}`, { name: userMention(id), opponent, when })} ${link}`, ping: [id] };
  });
}

export function offerView(snapshot: GameSnapshot, { kind, by, revision }: Offer, t: Translator): Message {
  const answer = (choice: 'yes' | 'no'): Action => ['answer', snapshot.game.id, kind, by, revision, choice];
  return namedOrNot(snapshot, t, (named) => {
    const { text, ping } = address(named.seats[opposite(by)], playerName(named, opposite(by), t));
    return {
      content: lines(t(`offer.${kind}`, { from: playerName(named, by, t), to: text }), aside(t('offer.lapses'))),
      rows: buttonRows(button(t('buttons.accept'), answer('yes'), 'yes'), button(t('buttons.decline'), answer('no'))),
      ping,
    };
  });
}

/** What is left in the channel of a game that has moved into a thread. */
export function threadLinkView(snapshot: GameSnapshot, threadId: string, t: Translator): Message {
  return namedOrNot(snapshot, t, (named) => {
    const [white, black] = COLORS.map((color) => playerName(named, color, t));
    return { content: t('challenge.inThread', { white, black, thread: channelMention(threadId) }) };
  });
}
