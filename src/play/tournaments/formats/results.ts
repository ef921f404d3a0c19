import type { Forfeit, PairingResult, TournamentPairing } from '../../../model/tournament.js';

/** White's points and Black's. What a bye is worth is for each format to say. */
const POINTS: Record<PairingResult, readonly [number, number]> = {
  '1-0': [1, 0],
  '0-1': [0, 1],
  '1/2-1/2': [0.5, 0.5],
  '+-': [1, 0],
  '-+': [0, 1],
  '--': [0, 0],
  void: [0, 0],
  bye: [0, 0],
};

export function pointsIn({ result, white }: TournamentPairing, entrant: number): number {
  return result === null ? 0 : POINTS[result][entrant === white ? 0 : 1];
}

export function isForfeit(result: PairingResult | null): result is Forfeit {
  return result === '+-' || result === '-+' || result === '--';
}

/** Whether the game was settled on the board. */
export function isPlayed({ result }: TournamentPairing): boolean {
  return result === '1-0' || result === '0-1' || result === '1/2-1/2';
}

/** `null` for a bye. */
export function opponentIn({ white, black }: TournamentPairing, entrant: number): number | null {
  return entrant === white ? black : white;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
