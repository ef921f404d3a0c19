import type { Entrant, Field, TournamentPairing } from '../../../model/tournament.js';
import { bySeed, historiesOf } from './field.js';
import { type MatchState, matchState } from './knockoutMatch.js';

export interface Match extends Pick<MatchState, 'due'> {
  /** From top to bottom. `undefined` is a place that is yet to be won or, in the first round, a bye. */
  readonly sides: readonly [Entrant | undefined, Entrant | undefined];
  readonly pairings: readonly TournamentPairing[];
  readonly winner: Entrant | undefined;
}

export function knockoutRounds({ entrants }: Field): number {
  return Math.ceil(Math.log2(Math.max(1, entrants.length)));
}

/** Seeds from 0, top to bottom, so that the best meet last: 0 3 1 2 for two rounds. */
function seedOrder(rounds: number): number[] {
  return rounds === 0 ? [0] : seedOrder(rounds - 1).flatMap((seed) => [seed, 2 ** rounds - 1 - seed]);
}

/** Every match of a knockout, by round and from top to bottom, with those that are still to come. */
export function bracketOf(field: Field): Match[][] {
  const historyOf = historiesOf(field);

  function matchOf(sides: Match['sides'], round: number): Match {
    const [higher, lower] = bySeed(sides.filter((side) => side !== undefined));
    if (!lower) return { sides, pairings: [], winner: round === 1 ? higher : undefined };
    const pairings = historyOf(higher.number).filter((pairing) => pairing.round === round);
    // Whoever was paired in a later round went through, whatever an arbiter has ruled since.
    const through = [higher, lower].find(({ number }) => historyOf(number).some((pairing) => pairing.round > round));
    if (through) return { sides, pairings, winner: through };
    const { winner, due } = matchState(pairings, higher.number, lower.number, field.tournament.games);
    return { sides, pairings, due, winner: [higher, lower].find(({ number }) => number === winner) };
  }

  const seeded = bySeed(field.entrants);
  const bracket: Match[][] = [];
  let places = seedOrder(knockoutRounds(field)).map((seed) => seeded.at(seed));
  while (places.length > 1) {
    const matches = Array.from({ length: places.length / 2 }, (_, index) =>
      matchOf([places[2 * index], places[2 * index + 1]], bracket.length + 1),
    );
    bracket.push(matches);
    places = matches.map(({ winner }) => winner);
  }
  return bracket;
}
