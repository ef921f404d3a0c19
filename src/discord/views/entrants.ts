import type { Translator } from '../../locales/translator.js';
import type { Entrant, TournamentPairing } from '../../model/tournament.js';
import { isForfeit, isPlayed, pointsIn, sum } from '../../play/tournaments/formats/results.js';
import { shorten, visibleText } from '../markdown.js';
import { pointsText } from './names.js';

/** Leaves room for the figures on a phone's line. */
const LONGEST_NAME = 18;

/** Not escaped. */
export function entrantName({ name }: Entrant, t: Translator): string {
  return visibleText(name ?? t('names.anonymous'));
}

/** Not escaped. After a right-to-left name comes a mark that keeps the figures behind it in order. */
export function shortName(entrant: Entrant, t: Translator): string {
  const name = shorten(entrantName(entrant, t), LONGEST_NAME);
  return /[\p{Script=Arabic}\p{Script=Hebrew}]/u.test(name) ? `${name}\u200e` : name;
}

export function matchPoints(games: readonly TournamentPairing[], { number }: Entrant): number {
  return sum(games.map((game) => pointsIn(game, number)));
}

/** One side's points in a match, `+` or `-` if it was only forfeited, and nothing before there is a result. */
export function matchScore(games: readonly TournamentPairing[], entrant: Entrant): string {
  const points = matchPoints(games, entrant);
  if (games.some(isPlayed)) return pointsText(points);
  if (games.some(({ result }) => isForfeit(result))) return points > 0 ? '+' : '-';
  return '';
}
