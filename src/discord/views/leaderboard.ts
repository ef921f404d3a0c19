import type { Translator } from '../../locales/translator.js';
import type { Anchor, Standing } from '../../model/rating.js';
import type { Leaderboard, Period } from '../../play/ratings/leaderboard.js';
import { isProvisional } from '../../play/ratings/ratings.js';
import { aside, bold, dotted, heading, lines } from '../markdown.js';
import { type Action, button, buttonRows, type Message } from '../message.js';
import { pointsText, resultsText, userName } from './names.js';

const MEDALS = ['🥇', '🥈', '🥉'];

export function ratingText(rating: number, margin: number): string {
  return `${rating}${isProvisional(margin) ? '?' : ''} ±${margin}`;
}

function standingLines(standing: Standing, period: Period, t: Translator): string {
  const { rank, name, score } = standing;
  const rating = Math.round(standing.rating);
  // Bold, or Discord would read "4." as a list and renumber it.
  const place = MEDALS[rank - 1] ?? bold(`${rank}.`);
  const shown =
    period === 'all' ? t('leaderboard.score', { score }) : t('leaderboard.points', { points: pointsText(score / 2) });
  const details = dotted(
    period === 'all' && t('leaderboard.rating', { rating: ratingText(rating, rating - score) }),
    resultsText(standing, t),
  );
  return lines(dotted(`${place} ${userName(name)}`, shown), aside(details));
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
  ];
  return {
    content: lines(
      heading(t('leaderboard.title', { variant: t(`variants.${variant}`) })),
      aside(dotted(t(`periods.${period}`), pages > 1 && t('page', { page: page + 1, pages }))),
      ...(standings.length > 0 ? body : [t('leaderboard.empty')]),
    ),
    rows: buttonRows(
      page > 0 && button(t('buttons.previous'), turnTo(page - 1, 'before', standings[0])),
      page < pages - 1 && button(t('buttons.next'), turnTo(page + 1, 'after', standings[standings.length - 1])),
      button(t(`periods.${other}`), ['leaderboard', askerId, variant, other]),
    ),
  };
}
