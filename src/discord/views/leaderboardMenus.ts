import { type APISelectMenuOption, ComponentType } from 'discord.js';
import { VARIANTS } from '../../engine/variant.js';
import type { Translator } from '../../locales/translator.js';
import { ALL_TIME } from '../../model/rating.js';
import type { Leaderboard, Shelf } from '../../play/ratings/leaderboard.js';
import { type Action, makeCustomId, type Row, row } from '../message.js';
import { monthName } from './names.js';

/** As many as a menu holds. */
const MONTHS_LISTED = 25;

export function makeShelfId({ season, archiveId }: Shelf): string {
  return archiveId === null ? season : `${season}@${archiveId}`;
}

/** The menus that have anything else to offer. */
export function leaderboardMenus(board: Leaderboard, askerId: string, t: Translator): Row[] {
  const menu = (action: Action, options: APISelectMenuOption[], placeholder?: string): Row[] =>
    options.some((option) => !option.default)
      ? [row({ type: ComponentType.StringSelect, custom_id: makeCustomId(action), options, placeholder })]
      : [];
  return [
    ...menu(['leaderboardVariant', askerId, makeShelfId(board)], variantOptions(board, t)),
    ...menu(['leaderboardShelf', askerId, board.variant, 'month'], monthOptions(board, t), t('seasons.pastMonths')),
    ...menu(['leaderboardShelf', askerId, board.variant, 'archive'], archiveOptions(board, t), t('seasons.archives')),
  ];
}

function variantOptions({ variant, variants }: Leaderboard, t: Translator): APISelectMenuOption[] {
  return VARIANTS.filter((value) => value === variant || variants.includes(value)).map((value) => ({
    value,
    label: t(`variants.${value}`),
    default: value === variant,
  }));
}

/** Where there are too many, those around the one on show, so that a month at either end leads to more. */
function monthOptions(
  { season, archiveId, pastMonths: past, latestMonth }: Leaderboard,
  t: Translator,
): APISelectMenuOption[] {
  const isCutShort = archiveId !== null && season === latestMonth;
  const first = Math.max(0, Math.min(past.indexOf(season) - (MONTHS_LISTED >> 1), past.length - MONTHS_LISTED));
  const listed = past.slice(first, first + MONTHS_LISTED);
  const leadsOn = (month: string): boolean =>
    (month === listed[0] && month !== past[0]) || (month === listed.at(-1) && month !== past.at(-1));
  return listed.map((month) => ({
    value: month,
    label: monthName(month, t),
    description: leadsOn(month) ? t('seasons.moreMonths') : undefined,
    default: month === season && !isCutShort,
  }));
}

function archiveOptions({ archives, archiveId }: Leaderboard, t: Translator): APISelectMenuOption[] {
  const options = archives.map(({ id, archivedAt }) => ({
    value: makeShelfId({ season: ALL_TIME, archiveId: id }),
    label: t('seasons.archive', { when: archivedAt }),
    default: id === archiveId,
  }));
  return archiveId === null ? options : [{ value: ALL_TIME, label: t('seasons.current') }, ...options];
}
