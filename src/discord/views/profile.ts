import type { Catalogue } from '../../locales/en.js';
import type { Profile, VariantRating } from '../../play/profile.js';
import { renderRatingChart } from '../../render/charts.js';
import { aside, bold, dotted, escapeText, heading, lines } from '../markdown.js';
import type { File, Message } from '../message.js';
import { themeIdOf } from './figure.js';
import { ratingText } from './leaderboard.js';
import { resultsText } from './names.js';

export function profileView(profile: Profile, theme: string, t: Catalogue): Message {
  const { member, ratings, headToHead, puzzlesSolved, puzzleStreak } = profile;
  const chart = ratings.length > 0 ? ratingChart(ratings[0], theme, t) : undefined;
  return {
    content: lines(
      heading(escapeText(member.name)),
      ...ratings.map(({ variant, rating, margin, standing }) =>
        dotted(
          `${t.variants[variant]}: ${bold(ratingText(rating, margin))}`,
          standing && t.profile.rank(standing.rank),
          standing && ratings.length > 1 && resultsText(standing, t),
        ),
      ),
      t.profile.record(resultsText(member, t)),
      member.streak > 0 && t.profile.streak(member.streak),
      headToHead && t.profile.headToHead(resultsText(headToHead, t)),
      member.bestLevel > 0 && t.profile.bestLevel(member.bestLevel),
      puzzlesSolved > 0 && t.profile.puzzles(puzzlesSolved, puzzleStreak),
      chart?.description && aside(chart.description),
    ),
    file: chart,
  };
}

function ratingChart({ variant, history, rating }: VariantRating, theme: string, t: Catalogue): File {
  return {
    name: 'rating.png',
    type: 'image/png',
    description: t.profile.chart(t.variants[variant], history[0], rating),
    data: () => renderRatingChart(history, themeIdOf(theme)),
  };
}
