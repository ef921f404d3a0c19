import type { Draft } from '../engine/draft.js';
import type { EndingRule, Game } from '../engine/game.js';
import type { Color } from '../engine/position.js';

/** Player ids that are not users. */
export const COMPUTER = 'computer';
export const ANONYMOUS = 'anonymous';

/** White's, then Black's. */
export type Pair<Value> = readonly [Value, Value];

export type MatchKind = 'people' | 'computer' | 'puzzle' | 'import';

/** Minutes each plus seconds a move, or days for each move. */
export type TimeControl = `${number}+${number}` | `${number}d`;

export interface Clock {
  readonly control: TimeControl;
  /** Milliseconds left when this turn began. */
  readonly left: Pair<number>;
  /** When this turn began, in play time. */
  readonly since: number;
  /** Whether the player to move has been told of their turn, and of their deadline. */
  readonly nudged: boolean;
  readonly warned: boolean;
}

export interface Offer {
  readonly kind: 'draw' | 'undo';
  readonly by: Color;
  /** The revision at which it was made, which tells it from an earlier offer of the same kind. */
  readonly revision: number;
  readonly declined: boolean;
}

export interface PuzzleAttempt {
  readonly solution: string;
  readonly winIn: number;
  readonly difficulty: 'easy' | 'medium' | 'hard';
  readonly theme: 'runningMill' | 'blockade' | 'sacrifice' | 'flying';
  /** The day whose puzzle this is, if it is a daily one. */
  readonly day: number | null;
  /** The last try, if it let the win slip and was taken back. */
  readonly slip: string | null;
}

export interface MatchState {
  readonly clock: Clock;
  readonly offers: readonly Offer[];
  /** Points won in the earlier games of a run of rematches. */
  readonly series?: Pair<number>;
  readonly level?: number;
  readonly puzzle?: PuzzleAttempt;
  /** The players as an imported record names them. */
  readonly names?: Pair<string>;
}

export interface RatingChange {
  readonly before: number;
  readonly after: number;
  readonly provisional: boolean;
}

export interface Ending {
  readonly reason: EndingRule | 'resigned' | 'timeout' | 'agreed' | 'aborted' | 'recorded' | 'unfinished';
  readonly winner: Color | null;
  readonly ratings?: Pair<RatingChange>;
}

/** Where a match's newest board is. */
export interface Place {
  readonly channelId: string;
  readonly messageId: string | null;
  readonly locale: string;
}

/** A game together with who plays it, where, and on what terms. */
export interface Match extends Place, MatchState {
  readonly id: number;
  readonly kind: MatchKind;
  readonly realmId: string;
  readonly players: Pair<string>;
  readonly rated: boolean;
  readonly reachable: boolean;
  readonly startedAt: number;
  readonly game: Game;
  readonly draft: Draft;
  readonly revision: number;
  readonly ending: Ending | null;
  readonly unannounced: boolean;
  readonly rematchId: number | null;
}
