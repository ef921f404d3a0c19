import type { Field, Forfeit, NewPairing } from '../../../model/tournament.js';
import { isForfeit } from './results.js';

const MIRRORED: Record<Forfeit, Forfeit> = { '+-': '-+', '-+': '+-', '--': '--' };

/** The return games that are due, in a format in which two players are paired once at most. */
export function secondGames({ tournament, pairings }: Field): NewPairing[] {
  if (tournament.games === 1) return [];
  const paired = new Set(pairings.map(({ white, black }) => `${white} ${black}`));
  return pairings.flatMap(({ round, table, stage, white, black, result }) => {
    if (black === null || result === null || paired.has(`${black} ${white}`)) return [];
    return { round, table, stage, white: black, black: white, ...(isForfeit(result) && { forfeit: MIRRORED[result] }) };
  });
}
