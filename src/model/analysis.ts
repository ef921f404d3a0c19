import type { PointSet } from '../engine/bits.js';
import type { Draft } from '../engine/draft.js';
import { type Game, makeGame } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { Color, Position } from '../engine/position.js';
import type { Rules } from '../engine/variant.js';
import type { MoveTree, Path } from '../engine/variations.js';
import type { Pair } from './players.js';

/** A position in the making, which need not be a possible one yet. */
export interface SetUp {
  readonly pieces: Pair<PointSet>;
  /** The most that each side is to have in hand. The pieces on the board may leave fewer. */
  readonly hands: Pair<number>;
  readonly turn: Color;
  /** The colour that a tap puts down. */
  readonly brush: Color;
}

/** Which buttons the board has. */
export type AnalysisPage =
  { readonly name: 'keys' | 'tools' } | { readonly name: 'setUp' | 'hands'; readonly setUp: SetUp };

/** One user's private board. It has a series of numbers of its own, which nobody sees. */
export interface Analysis extends MoveTree {
  readonly id: number;
  readonly userId: string;
  readonly scopeId: string;
  /** The game, record or puzzle attempt whose moves are the main line. Without one, the main line is the first tried. */
  readonly gameId: number | null;
  readonly rules: Rules;
  readonly start: Position;
  /** The way to the position on show. */
  readonly path: Path;
  readonly draft: Draft;
  readonly page: AnalysisPage;
  /** Rises with every change. Buttons carry it, so that a stale press changes nothing. */
  readonly revision: number;
}

export function gameOnShow({ rules, start, path }: Analysis): Game {
  return makeGame(rules, start, path);
}

/** To the side that moves: a result with best play, or an estimate in pieces. */
export type Worth = 'won' | 'drawn' | 'lost' | number;

export interface RatedMove {
  readonly move: Move;
  readonly worth: Worth;
  /** In how many of the winner's moves the end can be forced, if that is proven. */
  readonly within?: number;
}

export interface RatedLine extends RatedMove {
  /** The expected play, which begins with `move`. */
  readonly line: readonly Move[];
}

/** Both are in order, the best first. */
export interface Appraisal {
  /** Every legal move. */
  readonly moves: readonly RatedMove[];
  /** The best three that are not mirror images of each other. */
  readonly lines: readonly RatedLine[];
}

/** A glance is over before anybody notices. */
export type Effort = 'glance' | 'thought';

/** How the games went in which a move, or a mirror image of it, was played. */
export interface OpeningMove {
  readonly move: Move;
  readonly white: number;
  readonly draws: number;
  readonly black: number;
}

export function timesPlayed({ white, draws, black }: OpeningMove): number {
  return white + draws + black;
}
