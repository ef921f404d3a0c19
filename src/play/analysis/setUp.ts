import { bit, count, has, type Point } from '../../engine/bits.js';
import { type FenError, makeFen, parseFen } from '../../engine/notation.js';
import {
  BLACK,
  type Color,
  handOf,
  makePosition,
  opposite,
  type Position,
  piecesOf,
  WHITE,
} from '../../engine/position.js';
import type { Result } from '../../engine/result.js';
import type { Rules } from '../../engine/variant.js';
import type { SetUp } from '../../model/analysis.js';
import type { Pair } from '../../model/players.js';

function eachSide<Value>(ofSide: (color: Color) => Value): Pair<Value> {
  return [ofSide(WHITE), ofSide(BLACK)];
}

export function setUpFrom(position: Position): SetUp {
  const pieces = eachSide((color) => piecesOf(position, color));
  return { pieces, hands: eachSide((color) => handOf(position, color)), turn: position.turn, brush: WHITE };
}

/** Whether a tap there would do anything: a side has only so many pieces. */
export function mayPaint(rules: Rules, { pieces, brush }: SetUp, point: Point): boolean {
  return has(pieces[WHITE] | pieces[BLACK], point) || count(pieces[brush]) < rules.pieces;
}

/** Takes away the piece on the point, or puts one down if it is empty. */
export function paint(rules: Rules, setUp: SetUp, point: Point): SetUp {
  const { pieces, brush } = setUp;
  if (!mayPaint(rules, setUp, point)) return setUp;
  const owner = has(pieces[opposite(brush)], point) ? opposite(brush) : brush;
  return { ...setUp, pieces: eachSide((color) => (color === owner ? pieces[color] ^ bit(point) : pieces[color])) };
}

/** An ending keeps its empty hands. Otherwise the pieces go back to them, as at the start of a game. */
export function cleared(rules: Rules, setUp: SetUp): SetUp {
  const empty: SetUp = { ...setUp, pieces: [0, 0] };
  return setUp.hands.some(Boolean) ? { ...empty, hands: eachSide(() => rules.pieces), turn: WHITE } : empty;
}

/** Where every move is a placement, White has placed as many as Black, or one more if Black is to move. */
function whitesLead({ turn }: SetUp): number {
  return turn === BLACK ? 1 : 0;
}

/** The hands as far as the pieces on the board, and the side to move, allow them. */
export function handsOf(rules: Rules, setUp: SetUp): Pair<number> {
  const left = eachSide((color) => rules.pieces - count(setUp.pieces[color]));
  if (rules.slidesWhilePlacing) return eachSide((color) => Math.min(setUp.hands[color], left[color]));
  const black = Math.min(setUp.hands[BLACK], left[BLACK], left[WHITE] + whitesLead(setUp));
  return [Math.max(0, black - whitesLead(setUp)), black];
}

/** Where one hand follows from the other, it sets both. */
export function withHand(rules: Rules, setUp: SetUp, side: Color, hand: number): SetUp {
  if (rules.slidesWhilePlacing)
    return { ...setUp, hands: eachSide((color) => (color === side ? hand : setUp.hands[color])) };
  const black = side === WHITE && hand > 0 ? hand + whitesLead(setUp) : hand;
  return { ...setUp, hands: [black, black] };
}

export function positionOf(rules: Rules, setUp: SetUp): Position {
  const { pieces, turn } = setUp;
  const hands = handsOf(rules, setUp);
  return makePosition(turn, pieces[turn], pieces[opposite(turn)], hands[turn], hands[opposite(turn)]);
}

/** By the checks that a typed position must pass. */
export function checkedPosition(rules: Rules, setUp: SetUp): Result<Position, FenError> {
  return parseFen(rules, makeFen(rules.board, positionOf(rules, setUp)));
}
