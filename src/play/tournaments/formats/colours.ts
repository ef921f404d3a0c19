import type { TournamentPairing } from '../../../model/tournament.js';
import { isPlayed, sum } from './results.js';

/** A player's colours, latest first: 1 for White and -1 for Black. */
export type Colours = readonly number[];

/** The strength of a claim that the rules of a Swiss do not let anybody deny. */
export const ABSOLUTE = 3;

/** As under FIDE's rules, a forfeit has no colour. A void game keeps its own, or voiding could make three in a row. */
export function coloursIn(history: readonly TournamentPairing[], entrant: number): Colours {
  return history
    .filter((game) => isPlayed(game) || game.result === 'void')
    .map(({ white }) => (white === entrant ? 1 : -1))
    .reverse();
}

/** How strongly a player is due White, or below zero Black: 1 to alternate, 2 to draw level, or `ABSOLUTE`. */
export function claimOf(colours: Colours): number {
  if (colours.length === 0) return 0;
  const balance = sum(colours);
  if (Math.abs(balance) >= 2) return -Math.sign(balance) * ABSOLUTE;
  if (colours[0] === colours[1]) return -colours[0] * ABSOLUTE;
  return balance === 0 ? -colours[0] : -balance * 2;
}

/** The strength of the claim that must be denied if these two meet, or 0. */
export function deniedClaim(a: number, b: number): number {
  return a * b > 0 ? Math.min(Math.abs(a), Math.abs(b)) : 0;
}

/** Whether the higher placed of two takes White. `byLot` decides between two who have yet to play. */
export function takesWhite(higher: Colours, lower: Colours, byLot: boolean): boolean {
  const claim = claimOf(higher);
  const differing = higher.find((colour, index) => colour === -lower[index]) ?? 0;
  const lead = claim - claimOf(lower) || sum(lower) - sum(higher) || -differing || claim;
  return lead === 0 ? byLot : lead > 0;
}
