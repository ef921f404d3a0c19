import type { Entrant, Field, TournamentPairing } from '../../../model/tournament.js';

export function bySeed(entrants: readonly Entrant[]): Entrant[] {
  return entrants.toSorted((a, b) => a.seed - b.seed);
}

export function stillPlaying({ entrants }: Field): Entrant[] {
  return entrants.filter(({ status }) => status === 'playing');
}

/** The latest round that is paired, or 0. */
export function latestRound({ pairings }: Field): number {
  return pairings.reduce((latest, { round }) => Math.max(latest, round), 0);
}

/** Looks up an entrant's pairings, in the order of pairing. */
export type Histories = (entrant: number) => readonly TournamentPairing[];

export function historiesOf({ entrants, pairings }: Field): Histories {
  const histories = new Map<number, TournamentPairing[]>(entrants.map(({ number }) => [number, []]));
  for (const pairing of pairings) {
    histories.get(pairing.white)?.push(pairing);
    if (pairing.black !== null) histories.get(pairing.black)?.push(pairing);
  }
  return (entrant) => histories.get(entrant) ?? [];
}

/** How many rounds it takes for all to meet all. With an odd number, each sits out once. */
export function roundsToMeetAll(players: number): number {
  return players < 2 ? 0 : players - 1 + (players % 2);
}
