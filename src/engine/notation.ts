import { has, NO_POINT, type Point, setOf } from './bits.js';
import { type Board, millPoints } from './board.js';
import { fromOf, type Move, makeMove, removalOf, takes, toOf } from './move.js';
import {
  BLACK,
  COLORS,
  type Color,
  handOf,
  makePosition,
  materialOf,
  opposite,
  type Position,
  piecesOf,
  WHITE,
} from './position.js';
import { fail, ok, type Result } from './result.js';
import { fromSanmillWords } from './sanmill.js';
import type { Rules } from './variant.js';

/** `d6`, `d3-d2`, `c3xa4` or `a4-a7xd2`; a piece that is only picked up is `d3-`. */
export function makeNotation({ names }: Board, move: Move): string {
  const from = fromOf(move) === NO_POINT ? '' : `${names[fromOf(move)]}-`;
  const removal = takes(move) ? `x${names[removalOf(move)]}` : '';
  return from + (names[toOf(move)] ?? '') + removal;
}

const NOTATION = /^(?:([a-g][1-7])-)?([a-g][1-7])?(?:x([a-g][1-7]))?$/;

/** The exact inverse of `makeNotation`. It does not judge the move: `readMove` does, and takes looser text. */
export function parseNotation({ names }: Board, text: string): Move | undefined {
  const match = NOTATION.exec(text);
  if (!match) return undefined;
  const pointOf = (name: string | undefined): Point => (name === undefined ? NO_POINT : names.indexOf(name));
  const [from, to, removal] = [pointOf(match[1]), pointOf(match[2]), pointOf(match[3])];
  return from < 0 || to < 0 || removal < 0 ? undefined : makeMove(from, to, removal);
}

/** `<board> <side to move> <White's hand> <Black's hand>` */
export function makeFen(board: Board, position: Position): string {
  const [white, black] = COLORS.map((color) => piecesOf(position, color));
  const cells = board.names.map((_, point) => (has(white, point) ? 'W' : has(black, point) ? 'B' : '.'));
  return `${cells.join('')} ${'wb'[position.turn]} ${handOf(position, WHITE)} ${handOf(position, BLACK)}`;
}

export type FenError =
  | 'format'
  | 'pointCount'
  | 'tooManyPieces'
  | 'tooFewPieces'
  | 'alreadyWon'
  /** The pieces in hand do not fit the side to move. */
  | 'handsOutOfTurn'
  /** More pieces are gone than the mills so far could have taken. */
  | 'tooManyTaken';

const LONGEST_FEN = 400;

/** Takes any letter case and spacing, rows split by `/`, quotes or backticks around it all, and Sanmill's form. */
export function parseFen(rules: Rules, text: string): Result<Position, FenError> {
  if (text.length > LONGEST_FEN) return fail('format');
  const typed = text
    .normalize('NFKC')
    .toUpperCase()
    .split(/[\s\p{Cf},;/`"'“”]+/u)
    .filter(Boolean);
  const words = fromSanmillWords(rules.board, typed) ?? typed;
  const cells = words.slice(0, -3).join('');
  const fields = /^([WB]) (\d{1,2}) (\d{1,2})$/.exec(words.slice(-3).join(' '));
  if (!fields || !/^[WB.]+$/.test(cells)) return fail('format');
  if (cells.length !== rules.board.names.length) return fail('pointCount');

  const [white, black] = ['W', 'B'].map((mark) => setOf([...cells].flatMap((cell, at) => (cell === mark ? at : []))));
  const [whiteHand, blackHand] = [Number(fields[2]), Number(fields[3])];
  const position =
    fields[1] === 'W'
      ? makePosition(WHITE, white, black, whiteHand, blackHand)
      : makePosition(BLACK, black, white, blackHand, whiteHand);
  const fault = whyImpossible(rules, position);
  return fault ? fail(fault) : ok(position);
}

/** Refuses only what counting rules out, so every position that play can reach passes. */
function whyImpossible(rules: Rules, position: Position): FenError | undefined {
  if (COLORS.some((color) => materialOf(position, color) > rules.pieces)) return 'tooManyPieces';
  // The side to move may just have lost; the other side cannot have.
  const fewest = rules.firstMillWins ? 3 : 2;
  if (materialOf(position, opposite(position.turn)) < 3 || materialOf(position, position.turn) < fewest) {
    return 'tooFewPieces';
  }
  if (rules.firstMillWins && millPoints(rules.board, position.own) & position.own) return 'alreadyWon';
  if (!handsFitTurn(rules, position)) return 'handsOutOfTurn';
  const lost = (color: Color): number => rules.pieces - materialOf(position, color);
  return COLORS.some((color) => lost(opposite(color)) > mostMills(rules, position, color)) ? 'tooManyTaken' : undefined;
}

function handsFitTurn(rules: Rules, position: Position): boolean {
  const [white, black] = COLORS.map((color) => handOf(position, color));
  // Where a slide may stand in for a placement, only each side's first move is sure to come from the hand.
  if (rules.slidesWhilePlacing && white < rules.pieces && black < rules.pieces) return true;
  return position.turn === WHITE ? white === black : white === Math.max(0, black - 1);
}

/** A side's first two placements close no mill, and each later one at most takes one piece. */
function mostMills(rules: Rules, position: Position, color: Color): number {
  const hand = handOf(position, color);
  const placed = rules.pieces - hand;
  if (placed < 3) return 0;
  return hand === 0 || rules.slidesWhilePlacing ? Number.POSITIVE_INFINITY : placed - 2;
}
