import type { Color } from '../engine/position.js';
import { WHITE } from '../engine/position.js';

/** What stands in a seat, where a user's id does not. */
export const COMPUTER = 'computer';
export const ANONYMOUS = 'anonymous';

export function isUser(seat: string): boolean {
  return seat !== COMPUTER && seat !== ANONYMOUS;
}

/** White's, then Black's. */
export type Pair<Value> = readonly [Value, Value];

export function withSide<Value>([white, black]: Pair<Value>, color: Color, value: Value): Pair<Value> {
  return color === WHITE ? [value, black] : [white, value];
}

export const PREFERENCES = ['pings', 'challenges', 'textBoard'] as const;
export type Preference = (typeof PREFERENCES)[number];

/** What follows a user from server to server. */
export interface Player extends Readonly<Record<Preference, boolean>> {
  /** `null` follows their Discord app. */
  readonly language: string | null;
  readonly puzzlesSolved: number;
  /** The last day whose puzzle was solved, and the run of days that ends there. */
  readonly puzzleDay: number;
  readonly puzzleStreak: number;
  /** Their latest attempt at a daily puzzle. */
  readonly dailyAttemptId: number | null;
  readonly puzzleRating: {
    readonly rating: number;
    readonly deviation: number;
    readonly volatility: number;
    readonly playedAt: number;
  } | null;
}

export interface Results {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
}

/** A user as one scope knows them. The results are of games against people, rated or not. */
export interface Member extends Results {
  readonly userId: string;
  readonly scopeId: string;
  readonly name: string;
  readonly locale: string | null;
  readonly hidden: number;
  /** Wins in a row. */
  readonly streak: number;
  readonly bestLevel: number;
}
