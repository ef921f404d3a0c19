import { WHITE } from '../../engine/position.js';
import { rulesFor } from '../../engine/ruleSet.js';
import type { Translator } from '../../locales/translator.js';
import type { Challenge } from '../../model/challenge.js';
import type { Player } from '../../model/players.js';
import type { Seat } from '../../model/snapshot.js';
import { openingOf } from '../../play/lobby/terms.js';
import { aside, dotted, lines, relativeTime } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { boardFigure, themeIdOf } from './figure.js';
import { address, gameName, seriesText, stakes, userName } from './names.js';

type Party = Pick<Player, 'textBoard'> & { readonly name: string };
export type Invitee = Party & Pick<Seat, 'id' | 'pings' | 'locale'>;

export function challengeView(
  challenge: Challenge,
  challenger: Party,
  invitee: Invitee | null,
  theme: string,
  t: Translator,
): Message {
  const { id, terms, rematchOf, expiresAt } = challenge;
  const called = invitee && address(invitee, userName(invitee.name));
  const invite = rematchOf === null ? 'challenge.direct' : 'challenge.rematch';
  // The challenger's points come first, as their name does.
  const series = terms.series && (terms.color === WHITE ? terms.series : terms.series.toReversed());
  const details = dotted(
    gameName(rulesFor(terms.ruleSet), terms.start !== null, t),
    stakes(terms.rated, terms.control, t),
    terms.color !== null && (terms.color === WHITE ? t('challenge.playsWhite') : t('challenge.playsBlack')),
    series && seriesText(series, t),
    t('challenge.expires', { when: relativeTime(expiresAt) }),
  );
  const readers = [challenger, invitee].filter((party) => party?.textBoard).length;
  return {
    content: lines(
      called
        ? t(invite, { challenger: userName(challenger.name), opponent: called.text })
        : t('challenge.open', { challenger: userName(challenger.name) }),
      aside(details),
    ),
    rows: buttonRows(
      button(t('buttons.accept'), ['accept', id], 'yes'),
      !!invitee && button(t('buttons.decline'), ['decline', id]),
      button(t('buttons.cancel'), ['cancel', id]),
    ),
    file: terms.start === null ? undefined : boardFigure({ game: openingOf(terms), theme: themeIdOf(theme) }, t),
    asText: ([undefined, 'also', 'only'] as const)[readers],
    ping: called?.ping,
  };
}
