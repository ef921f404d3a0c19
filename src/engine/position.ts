import { count, type PointSet } from './bits.js';
import { type Move, NO_MOVE } from './move.js';
import type { Rules } from './variant.js';

export const WHITE = 0;
export const BLACK = 1;
export type Color = typeof WHITE | typeof BLACK;
export const COLORS: readonly Color[] = [WHITE, BLACK];

export function opposite(color: Color): Color {
  return (color ^ 1) as Color;
}

/** Seen from the side to move (`own`). Only a search writes to one, so that it need not allocate. */
export interface Position {
  turn: Color;
  own: PointSet;
  foe: PointSet;
  ownHand: number;
  foeHand: number;
  /** The step that Morabaraba's ban keeps from closing a mill, or `NO_MOVE`. */
  ownBan: Move;
  foeBan: Move;
  /** Plies counted towards the move-count draw. */
  quiet: number;
}

export function makePosition(turn: Color, own: PointSet, foe: PointSet, ownHand: number, foeHand: number): Position {
  return { turn, own, foe, ownHand, foeHand, ownBan: NO_MOVE, foeBan: NO_MOVE, quiet: 0 };
}

export function startPosition(rules: Rules): Position {
  return makePosition(WHITE, 0, 0, rules.pieces, rules.pieces);
}

export function piecesOf(position: Position, color: Color): PointSet {
  return color === position.turn ? position.own : position.foe;
}

export function handOf(position: Position, color: Color): number {
  return color === position.turn ? position.ownHand : position.foeHand;
}

/** Pieces on the board and in hand. */
export function materialOf(position: Position, color: Color): number {
  return count(piecesOf(position, color)) + handOf(position, color);
}

/** Equality as the repetition rule sees it. */
export function samePosition(a: Position, b: Position): boolean {
  return a.own === b.own && a.foe === b.foe && a.turn === b.turn && a.ownHand === b.ownHand && a.foeHand === b.foeHand;
}
