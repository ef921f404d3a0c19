import type { Translator } from '../../locales/translator.js';
import type { Trophy } from '../../model/trophy.js';
import { aside, bold, dotted, escapeText, heading, lines, shorten } from '../markdown.js';
import { button, buttonRows, type Message } from '../message.js';
import { MEDALS, monthName } from './names.js';

export const CROWN = '👑';
export const TROPHIES_ON_PROFILE = 3;
/** With the longest titles, a page still fits a message. */
const PAGE_SIZE = 10;
const LONGEST_TITLE = 60;

function iconOf(trophy: Trophy): string {
  return trophy.kind === 'month' ? CROWN : MEDALS[trophy.place - 1];
}

function trophyLine(trophy: Trophy, t: Translator): string {
  const parts =
    trophy.kind === 'month'
      ? [t('seasons.champion', { month: monthName(trophy.month, t) }), t(`variants.${trophy.variant}`)]
      : [escapeText(shorten(trophy.title, LONGEST_TITLE)), t('seasons.day', { when: trophy.wonAt })];
  return `${iconOf(trophy)} ${dotted(...parts)}`;
}

/** For a profile: how many there are of each kind, and the latest. */
export function trophyLines(trophies: readonly Trophy[], t: Translator): string[] {
  if (trophies.length === 0) return [];
  const icons = trophies.map(iconOf);
  const counts = [CROWN, ...MEDALS]
    .filter((icon) => icons.includes(icon))
    .map((icon) => `${icon} ${icons.filter((other) => other === icon).length}`);
  return [
    dotted(bold(t('seasons.trophies')), ...(trophies.length > TROPHIES_ON_PROFILE ? counts : [])),
    ...trophies.slice(0, TROPHIES_ON_PROFILE).map((trophy) => trophyLine(trophy, t)),
  ];
}

export function trophiesView(
  { userId, name }: { userId: string; name: string },
  trophies: readonly Trophy[],
  wanted: number,
  t: Translator,
): Message {
  const pages = Math.max(1, Math.ceil(trophies.length / PAGE_SIZE));
  const page = Math.min(wanted, pages - 1);
  return {
    content: lines(
      heading(dotted(t('seasons.trophies'), escapeText(name))),
      pages > 1 && aside(t('page', { page: page + 1, pages })),
      ...trophies.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE).map((trophy) => trophyLine(trophy, t)),
    ),
    rows: buttonRows(
      page > 0 && button(t('buttons.previous'), ['trophies', userId, page - 1]),
      page < pages - 1 && button(t('buttons.next'), ['trophies', userId, page + 1]),
    ),
  };
}
