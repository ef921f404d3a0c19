import { type Game, makeGame } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { Hint, NumberedGame, RatingChange } from './game.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** The ratings at which the medium and the hard band begin. */
export const BANDS = { medium: 1200, hard: 1600 } as const;

export function difficultyOf(rating: number): Difficulty {
  const shown = Math.round(rating);
  return shown < BANDS.medium ? 'easy' : shown < BANDS.hard ? 'medium' : 'hard';
}

const TACTICS = ['doubleThreat', 'runningMill', 'blockade', 'sacrifice'] as const;

/** What happens in the solution, and then the phase of the game. */
export const PUZZLE_THEMES = [...TACTICS, 'defence', 'placing', 'sliding', 'flying'] as const;
export type PuzzleTheme = (typeof PUZZLE_THEMES)[number];

export function isTactic(theme: PuzzleTheme): theme is (typeof TACTICS)[number] {
  return TACTICS.some((tactic) => tactic === theme);
}

export const PUZZLE_TOPICS = [...PUZZLE_THEMES, 'six', 'mistakes'] as const;
export type PuzzleTopic = (typeof PUZZLE_TOPICS)[number];

/** What a player asks for. With no difficulty, it is a puzzle near their own rating. */
export interface PuzzleWish {
  readonly difficulty: Difficulty | null;
  readonly topic: PuzzleTopic | null;
}

export const ANY_PUZZLE: PuzzleWish = { difficulty: null, topic: null };

/** What is asked, and the answer. */
export interface PuzzleLine {
  /** To reach a won position, or to keep out of a lost one. */
  readonly goal: 'win' | 'draw';
  /** Both sides' moves, up to where the point is made. */
  readonly line: readonly Move[];
  /** How many of the solver's moves in `line` are asked for. Each is the only one that reaches the goal. */
  readonly asked: number;
  /** The solver's moves to the end of the game, if no defence, repetition or move count can put that off. */
  readonly winIn: number | null;
  /** The most telling first. */
  readonly themes: readonly PuzzleTheme[];
}

/** What an attempt keeps of its puzzle, so that it outlives a change to the catalogue. */
export interface PuzzleTask extends PuzzleLine {
  /** Version 0.1.0 kept only the first move. After it, such a puzzle is played to the end against the computer. */
  readonly isPlayedOut: boolean;
  readonly difficulty: Difficulty | null;
  /** As it stood at the start. A player's own mistake has none. */
  readonly rating: number | null;
  /** The day whose puzzle this is, if it is a daily one. */
  readonly day: number | null;
  /** Where the solver went wrong, if this is a mistake of their own. */
  readonly mistake: { readonly gameId: number; readonly moveNumber: number } | null;
  /** The next puzzle is chosen as this one was. */
  readonly wish: PuzzleWish;
}

/** How an attempt has gone. */
export interface PuzzleScore {
  readonly wrongMoves: number;
  readonly hints: number;
  /** Whether the ratings still hang on it: it is the solver's first sight of the puzzle, and clean so far. */
  readonly isAtStake: boolean;
  readonly ratingChange: RatingChange | null;
}

export const UNTRIED: PuzzleScore = { wrongMoves: 0, hints: 0, isAtStake: false, ratingChange: null };

/** One user's try at a puzzle. The solver moves first, and the replies come from the line. */
export interface PuzzleAttempt extends NumberedGame {
  readonly kind: 'puzzle';
  readonly userId: string;
  readonly puzzle: PuzzleTask;
  readonly score: PuzzleScore;
  /** The last try, if it was wrong. */
  readonly slip: string | null;
  readonly hint: Hint | null;
  /** In play time. */
  readonly expiresAt: number;
  /** `unsolved` is given up, for the solution. `putAway` was left for another, or for too long. */
  readonly result: 'solved' | 'unsolved' | 'putAway' | null;
}

/** With this many, solving the daily puzzle no longer keeps a streak. */
export const WRONG_MOVES_LIMIT = 3;

export function keepsStreak({ result, score }: Pick<PuzzleAttempt, 'result' | 'score'>): boolean {
  return result === 'solved' && score.wrongMoves < WRONG_MOVES_LIMIT;
}

/** Whether the solver may see the answer. A daily puzzle that was put away can still be taken up again. */
export function isRevealed({ result, puzzle }: PuzzleAttempt): boolean {
  return result !== null && (result !== 'putAway' || puzzle.day === null);
}

/** All of the solution that is known. */
export function solutionOf(attempt: PuzzleAttempt): Game {
  const { rules, positions, puzzle, result } = attempt;
  return puzzle.isPlayedOut && result === 'solved' ? attempt : makeGame(rules, positions[0], puzzle.line);
}
