import { BLACK, type Color, WHITE } from '../engine/position.js';
import { type Ending, winnerOf } from './ending.js';
import type { Pair } from './players.js';

export const VERDICTS = ['white', 'black', 'draw', 'void'] as const;
export type Verdict = (typeof VERDICTS)[number];

export const LONGEST_REASON = 300;

/** What a ruling did to the players' ratings: from what to what, or nothing because they have been reset since. */
export type RatingEffect = Pair<{ readonly from: number; readonly to: number } | null> | 'reset' | null;

/** Where in a tournament a result belongs. */
export interface Round {
  readonly tournament: string;
  /** An arena has no rounds. */
  readonly number: number | null;
  /** Whether a knockout has gone on, so that the ruling does not change who went through. */
  readonly isSettled: boolean;
}

/** What an arbiter did. It names no user. `tournament` is a tournament's name. */
export type Act =
  | {
      readonly kind: 'result';
      /** `null` for a tournament's pairing that has no game. */
      readonly gameId: number | null;
      readonly round?: Round;
      readonly verdict: Verdict;
      readonly previous: Verdict | 'running';
      readonly ratings: RatingEffect;
    }
  | { readonly kind: 'pause' | 'resume' | 'remove'; readonly tournament: string };

/** An act, as it is posted. */
export interface Ruling {
  readonly id: number;
  readonly scopeId: string;
  readonly madeAt: number;
  /** A user's id, or `ANONYMOUS`, as are the players. */
  readonly arbiterId: string;
  readonly arbiterName: string | null;
  readonly act: Act;
  /** Whom it concerns: White and Black, or the one who was removed. */
  readonly players: readonly string[];
  /** `null` once somebody whom it may name has erased their data. */
  readonly reason: string | null;
}

const WINNERS = { white: WHITE, black: BLACK, draw: null, void: undefined } as const;

export function winnerBy(verdict: Verdict): Color | null | undefined {
  return WINNERS[verdict];
}

/** Whatever has no result counts as void. */
export function verdictOf(ending: Ending): Verdict {
  return VERDICTS.find((verdict) => WINNERS[verdict] === winnerOf(ending)) as Verdict;
}
