import { count, has, NO_POINT, type Point, setOf } from './bits.js';
import { type Board, millPoints } from './board.js';
import { fromOf, type Move, makeMove, removalOf, toOf } from './move.js';
import { BLACK, COLORS, handOf, makePosition, materialOf, type Position, piecesOf, WHITE } from './position.js';
import { fail, ok, type Result } from './result.js';
import type { Rules } from './variant.js';

/** `d6`, `d3-d2`, `c3xa4` or `a4-a7xd2`; a piece that is only picked up is `d3-`. */
export function makeNotation({ names }: Board, move: Move): string {
  const from = fromOf(move) === NO_POINT ? '' : `${names[fromOf(move)]}-`;
  const removal = removalOf(move) === NO_POINT ? '' : `x${names[removalOf(move)]}`;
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

export type FenError = 'format' | 'pointCount' | 'tooManyPieces' | 'tooFewPieces' | 'alreadyWon';

/** Takes any letter case and spacing, rows split by `/`, and quotes or backticks around it all. */
export function parseFen(rules: Rules, text: string): Result<Position, FenError> {
  const words = text
    .normalize('NFKC')
    .toUpperCase()
    .split(/[\s,;/`"'“”]+/)
    .filter(Boolean);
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
  if (COLORS.some((color) => materialOf(position, color) > rules.pieces)) return fail('tooManyPieces');
  // The side to move may just have lost; the other side cannot have.
  const fewest = rules.firstMillWins ? 3 : 2;
  if (count(position.foe) + position.foeHand < 3 || materialOf(position, position.turn) < fewest) {
    return fail('tooFewPieces');
  }
  if (rules.firstMillWins && millPoints(rules.board, position.own) & position.own) return fail('alreadyWon');
  return ok(position);
}
