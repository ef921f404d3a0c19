import { channelLink, messageLink, userMention } from 'discord.js';
import { type Color, opposite } from '../../engine/position.js';
import type { NameIn } from '../../locales/keys.js';
import type { Translator } from '../../locales/translator.js';
import type { Offer, Place, Sheet } from '../../play/sheet.js';
import { aside, lines, relativeTime } from '../markdown.js';
import { type Action, button, buttonRows, type Message } from '../message.js';
import { address, playerName } from './names.js';

export function boardLink(realmId: string, { channelId, messageId }: Omit<Place, 'locale'>): string {
  // Outside a server, the channel is the realm.
  const server = realmId === channelId ? '@me' : realmId;
  return messageId === null ? channelLink(channelId, server) : messageLink(channelId, messageId, server);
}

export type Reminder = Exclude<NameIn<'reminder'>, 'link'>;

/** An edit notifies nobody, so a player is told in a message of its own. There is none if they want no pings. */
export function reminderView(sheet: Sheet, kind: Reminder, color: Color): ((t: Translator) => Message) | undefined {
  const { id, pings } = sheet.seats[color];
  if (!pings) return undefined;
  return (t) => {
    const text = t(`reminder.${kind}`, {
      name: userMention(id),
      opponent: playerName(sheet, opposite(color), t),
      when: relativeTime(sheet.deadline),
    });
    return { content: `${text} [${t('reminder.link')}](${boardLink(sheet.match.realmId, sheet.match)})`, ping: [id] };
  };
}

export function offerView(sheet: Sheet, { kind, by, revision }: Offer, t: Translator): Message {
  const { text, ping } = address(sheet.seats[opposite(by)], playerName(sheet, opposite(by), t));
  const answer = (choice: 'yes' | 'no'): Action => ['answer', sheet.match.id, kind, by, revision, choice];
  return {
    content: lines(t(`offer.${kind}`, { from: playerName(sheet, by, t), to: text }), aside(t('offer.lapses'))),
    rows: buttonRows(button(t('buttons.accept'), answer('yes'), 'yes'), button(t('buttons.decline'), answer('no'))),
    ping,
  };
}
