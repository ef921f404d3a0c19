import type { Field, NewPairing, TournamentStanding } from '../../../model/tournament.js';
import { bracketOf, knockoutRounds } from './bracket.js';
import { latestRound } from './field.js';
import { ranked } from './ranking.js';
import type { FormatRules } from './rules.js';

function isLastRoundPaired(field: Field): boolean {
  return latestRound(field) >= knockoutRounds(field);
}

function followUps(field: Field): NewPairing[] {
  const round = latestRound(field);
  const matches = bracketOf(field)[round - 1] ?? [];
  return matches.flatMap(({ due, pairings: [first] }) => (due && first ? { round, table: first.table, ...due } : []));
}

function standings(field: Field): TournamentStanding[] {
  const points = new Map<number, number>();
  const out = new Set<number>();
  for (const { sides, winner } of bracketOf(field).flat()) {
    if (!winner) continue;
    points.set(winner.number, (points.get(winner.number) ?? 0) + 1);
    for (const side of sides) if (side && side !== winner) out.add(side.number);
  }
  return ranked(
    field.entrants.map((entrant) => ({
      entrant,
      points: points.get(entrant.number) ?? 0,
      tieBreaks: [],
      isOut: out.has(entrant.number),
    })),
  );
}

export const knockout: FormatRules = {
  maxEntrants: 256,
  allowsLateEntry: false,
  plannedRounds: knockoutRounds,
  followUps,
  async nextRound(field) {
    if (isLastRoundPaired(field)) return 'over';
    const round = latestRound(field) + 1;
    const matches = bracketOf(field)[round - 1];
    const games = matches.flatMap(({ due }) => due ?? []);
    const byes = matches.flatMap(({ winner }) =>
      winner ? ({ stage: 'regular', white: winner.number, black: null } as const) : [],
    );
    return [...games, ...byes].map((pairing, index) => ({ round, table: index + 1, ...pairing }));
  },
  isLastRoundPaired,
  standings,
};
