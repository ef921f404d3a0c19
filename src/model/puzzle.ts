import type { NumberedGame } from './game.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const PUZZLE_THEMES = ['runningMill', 'blockade', 'sacrifice', 'flying'] as const;
export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];

/** What an attempt keeps of its puzzle, so that it outlives a change to the catalogue. */
export interface PuzzleTask {
  /** The first move, in notation. */
  readonly solution: string;
  readonly winIn: number;
  readonly difficulty: Difficulty;
  readonly theme: PuzzleTheme;
  /** The day whose puzzle this is, if it is a daily one. */
  readonly day: number | null;
}

/** One user's try at a puzzle. The solver moves first, and the computer defends. */
export interface PuzzleAttempt extends NumberedGame {
  readonly kind: 'puzzle';
  readonly userId: string;
  readonly puzzle: PuzzleTask;
  /** The last try, if it let the win slip and was taken back. */
  readonly slip: string | null;
  /** In play time. */
  readonly expiresAt: number;
  readonly result: 'solved' | 'unsolved' | null;
}
