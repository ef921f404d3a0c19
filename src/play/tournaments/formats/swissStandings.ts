// Articles 8, 9, 14 and 16 of FIDE's Play-Off and Tie-Break Regulations, as in force from March 2026.
import type { Field, TournamentPairing, TournamentStanding } from '../../../model/tournament.js';
import { historiesOf, latestRound } from './field.js';
import { ranked } from './ranking.js';
import { isForfeit, isPlayed, opponentIn, pointsIn, sum } from './results.js';

/** One player's round. They `missed` one for which they were not paired, and a `bye` is also a void pairing. */
export interface Outcome {
  readonly kind: 'played' | 'forfeitWin' | 'forfeitLoss' | 'bye' | 'missed';
  readonly opponent: number | null;
  readonly points: number;
}

/** A bye is worth as much as winning every game of the round. */
export function swissPoints(pairings: readonly TournamentPairing[], entrant: number, games: number): number {
  return sum(pairings.map((pairing) => (pairing.black === null ? games : pointsIn(pairing, entrant))));
}

function outcomeOf(pairings: readonly TournamentPairing[], entrant: number, games: number): Outcome {
  if (pairings.length === 0) return { kind: 'missed', opponent: null, points: 0 };
  const points = swissPoints(pairings, entrant, games);
  const opponent = opponentIn(pairings[0], entrant);
  // A running game counts as played, so that the figures do not jump when it ends.
  if (opponent !== null && pairings.some((game) => game.result === null || isPlayed(game))) {
    return { kind: 'played', opponent, points };
  }
  if (!pairings.some(({ result }) => isForfeit(result))) return { kind: 'bye', opponent: null, points };
  return { kind: points > 0 ? 'forfeitWin' : 'forfeitLoss', opponent, points };
}

function isVoluntary({ kind }: Outcome): boolean {
  return kind === 'missed' || kind === 'forfeitLoss';
}

/** What a player is worth to their opponents: a round that they missed and never came back from counts as a draw. */
function adjustedScore(outcomes: readonly Outcome[], draw: number): number {
  const lastPresent = outcomes.findLastIndex((outcome) => !isVoluntary(outcome));
  return sum(outcomes.map(({ kind, points }, round) => (kind === 'missed' && round > lastPresent ? draw : points)));
}

/** Gives a player's Buchholz cut 1 and Sonneborn-Berger, from everybody's rounds. `draw` is a drawn round's points. */
export function tieBreaker(
  cards: ReadonlyMap<number, readonly Outcome[]>,
  draw: number,
): (outcomes: readonly Outcome[]) => [number, number] {
  const worth = new Map<number | null, number>([...cards].map(([number, card]) => [number, adjustedScore(card, draw)]));
  return (outcomes) => {
    const own = sum(outcomes.map(({ points }) => points));
    // An unplayed round is against a dummy with the player's own score, but no more than the absent opponent's or 50%.
    const values = outcomes.map(({ kind, opponent }) => {
      const value = worth.get(opponent) ?? draw * outcomes.length;
      return kind === 'played' ? value : Math.min(own, value);
    });
    const voluntary = values.filter((_, round) => isVoluntary(outcomes[round]));
    const cut = values.length === 0 ? 0 : Math.min(...(voluntary.length > 0 ? voluntary : values));
    return [sum(values) - cut, sum(values.map((value, round) => value * outcomes[round].points))];
  };
}

export function swissStandings(field: Field): TournamentStanding[] {
  const { games } = field.tournament;
  const historyOf = historiesOf(field);
  const rounds = Array.from({ length: latestRound(field) }, (_, index) => index + 1);
  const cardOf = (entrant: number): Outcome[] =>
    rounds.map((round) =>
      outcomeOf(
        historyOf(entrant).filter((pairing) => pairing.round === round),
        entrant,
        games,
      ),
    );
  const cards = new Map(field.entrants.map(({ number }) => [number, cardOf(number)]));
  const tieBreaksOf = tieBreaker(cards, games / 2);
  return ranked(
    field.entrants.map((entrant) => ({
      entrant,
      points: swissPoints(historyOf(entrant.number), entrant.number, games),
      tieBreaks: tieBreaksOf(cards.get(entrant.number) ?? []),
    })),
  );
}
