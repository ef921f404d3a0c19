/**
 * Scores are for the side to move, in three bands. Estimates, with 100 for about a piece, stay within `MAX_ESTIMATE`.
 * Above them lie table wins so long that the move-count draw might come first, and above those, proven wins.
 * A win counts down by one for each ply that it takes.
 */
export const MAX_ESTIMATE = 2000;
export const LIKELY_WIN = 4000;
export const WIN = 30_000;
export const INFINITE = WIN + 1;
const LONGEST_WIN = 1000;

export function isEstimate(score: number): boolean {
  return Math.abs(score) <= LIKELY_WIN - LONGEST_WIN;
}

export function isProven(score: number): boolean {
  return Math.abs(score) > WIN - LONGEST_WIN;
}

/** Within how many plies the game is forced to end: positive if the side to move wins, otherwise it loses. */
export function provenPlies(score: number): number | undefined {
  return isProven(score) ? Math.sign(score) * WIN - score : undefined;
}

/** The same result, seen from this many plies earlier. */
export function delayed(score: number, plies: number): number {
  if (isEstimate(score)) return score;
  return score > 0 ? score - plies : score + plies;
}
