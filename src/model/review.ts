import type { PointSet } from '../engine/bits.js';
import type { Move } from '../engine/move.js';

export interface Review {
  /** Whether the result of every position was known, so that nothing in it is an estimate. */
  readonly isExact: boolean;
  /** From 0 to 1 for each position, a draw counting half. */
  readonly whiteChances: readonly number[];
  /** In percent: White, then Black. `null` for a side that never had a choice that mattered. */
  readonly accuracy: readonly [number | null, number | null];
  /** At most four: the losing move, then missed wins, then other mistakes. */
  readonly moments: readonly Moment[];
}

export interface Moment extends Explanation {
  /** The index of the move that was played. */
  readonly ply: number;
  /** After the `losing` move, the position stayed lost. Where that is in doubt, a second candidate follows it. */
  readonly kind: 'losing' | 'perhapsLosing' | 'missedWin' | 'mistake';
  /** Whether `kind` is known to hold with best play, or is an estimate. */
  readonly isProven: boolean;
  /** What the better move achieves, where it is proven that no other move does. */
  readonly onlyWayTo?: 'win' | 'draw';
}

/** Why one move is worse than another. */
export interface Explanation {
  readonly played: Line;
  readonly better: Line;
}

/** A move and the best play that was found after it, as far as it takes to make the point. */
export interface Line {
  readonly moves: readonly Move[];
  /** What the opponent gets in the played line, or the player in the better one. At most one of the two has it. */
  readonly motif?: Motif;
  /** That side is proven to win within so many of its moves, whatever repetition and the move count do. */
  readonly winsIn?: number;
}

/** What one side has achieved by the end of a line. */
export interface Motif {
  readonly kind: MotifKind;
  readonly points: PointSet;
  /** For `shutIn` and `cramped`. */
  readonly steps?: Steps;
}

/** How many steps to a free neighbour the side has, and its opponent. */
export interface Steps {
  readonly more: number;
  readonly fewer: number;
}

export type MotifKind =
  /** It closes a mill at the point. */
  | 'mill'
  /** The same, and no reply to its move before could have kept it from a mill. */
  | 'unstoppableMill'
  /** The same, having threatened mills at each of the points. */
  | 'doubleThreat'
  /** The same, having threatened none: every reply opened the way. */
  | 'givesWay'
  /** One piece closes a mill at each of the two points in turn. */
  | 'runningMill'
  /** The other side's pieces on the points have no free neighbour. */
  | 'shutIn'
  /** The other side has clearly less room to move. */
  | 'cramped'
  /** The other side has no move, and has lost. */
  | 'blockade';

/** What a review makes of a move that the player suggests instead of the mistake. It is `better` if it is right. */
export interface Trial extends Explanation {
  /** `partly` is for a move that saves a draw where another wins. */
  readonly verdict: 'right' | 'partly' | 'wrong';
  readonly isProven: boolean;
}
