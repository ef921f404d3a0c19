import type { PointSet } from '../engine/bits.js';
import type { Draft } from '../engine/draft.js';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { Color } from '../engine/position.js';
import type { Rating } from './ratings.js';
import type { ThemeId } from './themes.js';

/** What a board shows: the game's current position and last move, and whatever else is given. */
export interface Scene {
  readonly game: Game;
  readonly theme: ThemeId;
  /** The turn in the making: a piece picked up, or a mill that waits for its removal. */
  readonly draft?: Draft;
  /** The points that the buttons offer. Each is labelled with its coordinate. */
  readonly choices?: PointSet;
  /** What the choices are worth. */
  readonly ratings?: readonly Rating[];
  /** `null` in a draw; absent while the game is going. */
  readonly winner?: Color | null;
  /** A hint, or a review's better move, in the current position. */
  readonly suggestion?: Move;
  /** The mistake that was made in the current position. It is shown instead of the last move. */
  readonly played?: Move;
  /** The moves that would follow `played` or `suggestion`, numbered from 1. */
  readonly followUp?: readonly Move[];
}
