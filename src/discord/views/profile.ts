import type { Translator } from '../../locales/translator.js';
import type { Profile, VariantRating } from '../../play/accounts/profile.js';
import { renderRatingChart } from '../../render/charts.js';
import { aside, bold, dotted, escapeText, heading, lines } from '../markdown.js';
import type { File, Message } from '../message.js';
import { button, buttonRows } from '../message.js';
import { themeIdOf } from './figure.js';
import { ratingText } from './leaderboard.js';
import { resultsText } from './names.js';
import { TROPHIES_ON_PROFILE, trophyLines } from './trophies.js';

export function profileView(profile: Profile, theme: string, t: Translator): Message {
  const { member, ratings, headToHead, trophies, puzzlesSolved, puzzleStreak, puzzleRating } = profile;
  const chart = ratings.length > 0 ? ratingChart(ratings[0], theme, t) : undefined;
  const totals = resultsText(member, t);
  const totalsDiffer = ratings.some(({ standing }) => standing && resultsText(standing, t) !== totals);
  return {
    content: lines(
      heading(escapeText(member.name)),
      ...ratings.map(({ variant, rating, margin, standing }) =>
        dotted(
          `${t(`variants.${variant}`)}: ${bold(ratingText(rating, margin))}`,
          standing && t('profile.rank', { rank: standing.rank }),
          standing && ratings.length > 1 && resultsText(standing, t),
        ),
      ),
      t('profile.record', { results: totals }),
      totalsDiffer && aside(t('profile.totalsKey')),
      member.streak > 0 && t('profile.streak', { wins: member.streak }),
      headToHead && t('profile.headToHead', { results: resultsText(headToHead, t) }),
      member.bestLevel > 0 && t('profile.bestLevel', { level: member.bestLevel }),
      puzzlesSolved > 0 && t('profile.puzzles', { solved: puzzlesSolved, streak: puzzleStreak }),
      puzzleRating && t('profile.puzzleRating', { rating: bold(ratingText(puzzleRating.rating, puzzleRating.margin)) }),
      ...trophyLines(trophies, t),
      chart?.description && aside(chart.description),
    ),
    rows: buttonRows(
      button(t('watch.games'), ['gamesOf', member.userId, 0]),
      trophies.length > TROPHIES_ON_PROFILE && button(t('seasons.allTrophies'), ['trophies', member.userId, 0]),
    ),
    file: chart,
  };
}

function ratingChart({ variant, history, rating }: VariantRating, theme: string, t: Translator): File {
  return {
    name: 'rating.png',
    type: 'image/png',
    description: t('profile.chart', { variant: t(`variants.${variant}`), from: history[0], to: rating }),
    data: () => renderRatingChart(history, themeIdOf(theme)),
  };
}
