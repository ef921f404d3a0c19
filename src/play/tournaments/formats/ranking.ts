import type { TournamentStanding } from '../../../model/tournament.js';

type Score = Omit<TournamentStanding, 'rank'>;

/** Whoever an arbiter removed keeps their points, but wins no place ahead of the others. */
function compare(a: Score, b: Score): number {
  return (
    Number(a.entrant.status === 'removed') - Number(b.entrant.status === 'removed') ||
    b.points - a.points ||
    Number(a.isOut ?? false) - Number(b.isOut ?? false) ||
    a.tieBreaks.reduce((order, value, index) => order || b.tieBreaks[index] - value, 0)
  );
}

/** Best first. Those whom nothing separates share a rank, and are listed by seed. */
export function ranked(scores: readonly Score[]): TournamentStanding[] {
  let rank = 0;
  return scores
    .toSorted((a, b) => compare(a, b) || a.entrant.seed - b.entrant.seed)
    .map((score, index, sorted) => {
      if (index === 0 || compare(sorted[index - 1], score) !== 0) rank = index + 1;
      return { ...score, rank };
    });
}
