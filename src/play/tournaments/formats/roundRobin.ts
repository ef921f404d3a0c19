import type { Field, NewPairing, TournamentStanding } from '../../../model/tournament.js';
import { isLeague } from '../../../model/tournament.js';
import { bySeed, historiesOf, latestRound, roundsToMeetAll } from './field.js';
import { ranked } from './ranking.js';
import { opponentIn, pointsIn, sum } from './results.js';
import type { FormatRules } from './rules.js';
import { secondGames } from './secondGames.js';

function plannedRounds({ entrants }: Field): number {
  return roundsToMeetAll(entrants.length);
}

function isLastRoundPaired(field: Field): boolean {
  return latestRound(field) >= plannedRounds(field);
}

/** A round of the Berger tables: the last player stays put and the rest turn. In an odd field the last is the bye. */
function bergerRound(players: readonly number[], round: number): NewPairing[] {
  const turning = roundsToMeetAll(players.length);
  const tables = (turning + 1) / 2;
  const at = (step: number): number => players[((round - 1) * tables + step + turning) % turning];
  const seats = Array.from({ length: tables - 1 }, (_, index): [number, number | null] => [
    at(index + 1),
    at(-index - 1),
  ]);
  if (players.length === turning) seats.push([at(0), null]);
  else seats.unshift(round % 2 === 1 ? [at(0), players[turning]] : [players[turning], at(0)]);
  return seats.map(([white, black], index) => ({ round, table: index + 1, stage: 'regular', white, black }));
}

/** Sonneborn-Berger, and then wins. A forfeit counts as a game, and a bye, which all get alike, as nothing. */
function standings(field: Field): TournamentStanding[] {
  const historyOf = historiesOf(field);
  const scoresOf = (entrant: number): number[] => historyOf(entrant).map((game) => pointsIn(game, entrant));
  const totals = new Map<number | null, number>(field.entrants.map(({ number }) => [number, sum(scoresOf(number))]));
  return ranked(
    field.entrants.map((entrant) => {
      const scores = scoresOf(entrant.number);
      const opponents = historyOf(entrant.number).map((game) => totals.get(opponentIn(game, entrant.number)) ?? 0);
      const sonnebornBerger = sum(scores.map((score, index) => score * opponents[index]));
      return { entrant, points: sum(scores), tieBreaks: [sonnebornBerger, scores.filter((s) => s === 1).length] };
    }),
  );
}

export const roundRobin: FormatRules = {
  maxEntrants: 20,
  allowsLateEntry: false,
  plannedRounds,
  followUps: secondGames,
  async nextRound(field) {
    if (isLastRoundPaired(field)) return 'over';
    const players = bySeed(field.entrants).map(({ number }) => number);
    const latest = latestRound(field);
    const length = isLeague(field.tournament) ? plannedRounds(field) - latest : 1;
    return Array.from({ length }, (_, index) => bergerRound(players, latest + index + 1)).flat();
  },
  isLastRoundPaired,
  standings,
};
