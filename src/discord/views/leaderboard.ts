import { ComponentType } from 'discord.js';
import { VARIANTS } from '../../engine/variant.js';
import type { Translator } from '../../locales/translator.js';
import type { Anchor, Standing } from '../../model/rating.js';
import type { Entry, Leaderboard, Period } from '../../play/ratings/leaderboard.js';
import { BASE_CAP, CAP_PER_WIN, MONTHLY_GAMES_PER_PAIR } from '../../play/ratings/onePartner.js';
import { isProvisional } from '../../play/ratings/ratings.js';
import { aside, bold, dotted, heading, lines } from '../markdown.js';
import { type Action, button, buttonRows, type Message, makeCustomId, type Row, row } from '../message.js';
import { pointsText, resultsText, userName } from './names.js';

const MEDALS = ['🥇', '🥈', '🥉'];

export function ratingText(rating: number, margin: number): string {
  return `${rating}${isProvisional(margin) ? '?' : ''} ±${margin}`;
}

function standingLines(standing: Entry, period: Period, t: Translator): string {
  const { rank, name, score, margin, isCapped } = standing;
  const hasNoPoints = period === 'month' && score === 0;
  const rating = Math.round(standing.rating);
  // Bold, or Discord would read "4." as a list and renumber it.
  const place = (!hasNoPoints && MEDALS[rank - 1]) || bold(`${rank}.`);
  const shown =
    period === 'all' ? t('leaderboard.score', { score }) : t('leaderboard.points', { points: pointsText(score / 2) });
  const details = dotted(
    period === 'all' && t('leaderboard.rating', { rating: ratingText(rating, margin) }),
    resultsText(standing, t),
  );
  return lines(dotted(`${place} ${userName(name)}`, shown, isCapped && t('leaderboard.capped')), aside(details));
}

function variantMenu({ variant, variants, period }: Leaderboard, askerId: string, t: Translator): Row[] {
  const options = VARIANTS.filter((value) => value === variant || variants.includes(value)).map((value) => ({
    value,
    label: t(`variants.${value}`),
    default: value === variant,
  }));
  const custom_id = makeCustomId(['leaderboardVariant', askerId, period]);
  return options.length > 1 ? [row({ type: ComponentType.StringSelect, custom_id, options })] : [];
}

export function leaderboardView(board: Leaderboard, askerId: string, t: Translator): Message {
  const { variant, period, page, pages, standings, own } = board;
  const other: Period = period === 'all' ? 'month' : 'all';
  const turnTo = (wanted: number, side: Anchor['side'], { score, userId }: Standing): Action => [
    'leaderboard',
    askerId,
    variant,
    period,
    wanted,
    side,
    score,
    userId,
  ];
  const body = [
    ...standings.map((standing) => standingLines(standing, period, t)),
    own && !standings.some(({ userId }) => userId === own.userId) && lines('…', standingLines(own, period, t)),
    own ? t('leaderboard.yourRank', { rank: own.rank }) : !board.isAskerHidden && t('leaderboard.unranked'),
    aside(period === 'all' ? t('leaderboard.allTimeKey') : t('leaderboard.monthKey')),
    period === 'month' && aside(t('onePartner.monthKey', { games: MONTHLY_GAMES_PER_PAIR })),
    [...standings, own].some((entry) => entry?.isCapped) &&
      aside(t('onePartner.capKey', { base: BASE_CAP, step: CAP_PER_WIN })),
  ];
  return {
    content: lines(
      heading(t('leaderboard.title', { variant: t(`variants.${variant}`) })),
      aside(dotted(t(`periods.${period}`), pages > 1 && t('page', { page: page + 1, pages }))),
      ...(standings.length > 0 ? body : [t('leaderboard.empty')]),
    ),
    rows: [
      ...buttonRows(
        page > 0 && button(t('buttons.previous'), turnTo(page - 1, 'before', standings[0])),
        page < pages - 1 && button(t('buttons.next'), turnTo(page + 1, 'after', standings[standings.length - 1])),
        button(t(`periods.${other}`), ['leaderboard', askerId, variant, other]),
      ),
      ...variantMenu(board, askerId, t),
    ],
  };
}
