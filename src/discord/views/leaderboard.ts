import type { APIButtonComponent } from 'discord.js';
import type { Translator } from '../../locales/translator.js';
import type { Anchor, Standing } from '../../model/rating.js';
import { ALL_TIME } from '../../model/rating.js';
import type { Entry, Leaderboard } from '../../play/ratings/leaderboard.js';
import { BASE_CAP, CAP_PER_WIN, MONTHLY_GAMES_PER_PAIR } from '../../play/ratings/onePartner.js';
import { isProvisional } from '../../play/ratings/ratings.js';
import { aside, bold, dotted, heading, lines } from '../markdown.js';
import { type Action, button, buttonRows, type Message } from '../message.js';
import { leaderboardMenus, makeShelfId } from './leaderboardMenus.js';
import { MEDALS, monthName, pointsText, resultsText, userName } from './names.js';

export function ratingText(rating: number, margin: number): string {
  return `${rating}${isProvisional(margin) ? '?' : ''} ±${margin}`;
}

function standingLines(standing: Entry, isMonth: boolean, t: Translator): string {
  const { rank, name, score, margin, isCapped } = standing;
  const hasNoPoints = isMonth && score === 0;
  const rating = Math.round(standing.rating);
  // Bold, or Discord would read "4." as a list and renumber it.
  const place = (!hasNoPoints && MEDALS[rank - 1]) || bold(`${rank}.`);
  const shown = isMonth
    ? t('leaderboard.points', { points: pointsText(score / 2) })
    : t('leaderboard.score', { score });
  const details = dotted(
    !isMonth && t('leaderboard.rating', { rating: ratingText(rating, margin) }),
    resultsText(standing, t),
  );
  return lines(dotted(`${place} ${userName(name)}`, shown, isCapped && t('leaderboard.capped')), aside(details));
}

export function leaderboardView(board: Leaderboard, askerId: string, t: Translator): Message {
  const { variant, season, archiveId, latestMonth, page, pages, standings, own } = board;
  const archive = board.archives.find(({ id }) => id === archiveId);
  const isMonth = season !== ALL_TIME;
  const isOpen = !archive && (!isMonth || season === latestMonth);
  const turnTo = (wanted: number, side: Anchor['side'], { score, userId }: Standing): Action => [
    'leaderboard',
    askerId,
    variant,
    makeShelfId(board),
    wanted,
    side,
    score,
    userId,
  ];
  const switchTo = (label: string, to: string): APIButtonComponent =>
    button(label, ['leaderboard', askerId, variant, makeShelfId({ season: to, archiveId })]);
  const latestName = archive ? t('seasons.untilReset', { month: monthName(latestMonth, t) }) : t('periods.month');
  const body = [
    ...standings.map((standing) => standingLines(standing, isMonth, t)),
    own && !standings.some(({ userId }) => userId === own.userId) && lines('…', standingLines(own, isMonth, t)),
    own && t(isOpen ? 'leaderboard.yourRank' : 'seasons.yourRank', { rank: own.rank }),
    !own && isOpen && !board.isAskerHidden && t('leaderboard.unranked'),
    aside(t(!isMonth ? 'leaderboard.allTimeKey' : isOpen ? 'leaderboard.monthKey' : 'seasons.monthKey')),
    isMonth && aside(t('onePartner.monthKey', { games: MONTHLY_GAMES_PER_PAIR })),
    [...standings, own].some((entry) => entry?.isCapped) &&
      aside(t('onePartner.capKey', { base: BASE_CAP, step: CAP_PER_WIN })),
  ];
  return {
    content: lines(
      heading(t('leaderboard.title', { variant: t(`variants.${variant}`) })),
      aside(
        dotted(
          archive && t('seasons.archive', { when: archive.archivedAt }),
          !isMonth ? t('periods.all') : season === latestMonth ? latestName : monthName(season, t),
          pages > 1 && t('page', { page: page + 1, pages }),
        ),
      ),
      ...(standings.length > 0 ? body : [t(isOpen ? 'leaderboard.empty' : 'seasons.empty')]),
    ),
    rows: [
      ...buttonRows(
        page > 0 && button(t('buttons.previous'), turnTo(page - 1, 'before', standings[0])),
        page < pages - 1 && button(t('buttons.next'), turnTo(page + 1, 'after', standings[standings.length - 1])),
        isMonth && switchTo(t('periods.all'), ALL_TIME),
        season !== latestMonth && switchTo(latestName, archive ? latestMonth : 'month'),
      ),
      ...leaderboardMenus(board, askerId, t),
    ],
  };
}
