import { count, has } from './bits.js';
import type { Board } from './board.js';
import { COLORS, handOf, type Position, piecesOf } from './position.js';

/** Sanmill lists the inner, middle and outer square, each clockwise from the top. */
export const SANMILL_POINTS = 'd5 e5 e4 e3 d3 c3 c4 c5 d6 f6 f4 f2 d2 b2 b4 b6 d7 g7 g4 g1 d1 a1 a4 a7'.split(' ');

/** A position on a board of three squares, as Sanmill's `FEN` tag has it. */
export function makeSanmillFen({ names }: Board, position: Position): string {
  const [white, black] = COLORS.map((color) => piecesOf(position, color));
  const cells = SANMILL_POINTS.map((name) => names.indexOf(name)).map((point) =>
    has(white, point) ? 'O' : has(black, point) ? '@' : '*',
  );
  const squares = [0, 8, 16].map((first) => cells.slice(first, first + 8).join(''));
  const phaseAndAction = position.ownHand > 0 ? 'p p' : 'm s';
  const counts = COLORS.map((color) => `${count(piecesOf(position, color))} ${handOf(position, color)}`);
  // No removal is owed, no mill is remembered, and it is the first move.
  return `${squares.join('/')} ${'wb'[position.turn]} ${phaseAndAction} ${counts.join(' ')} 0 0 0 0 0 0 0 0 1`;
}

const SANMILL_FEN = /^([O@*]{8}) ([O@*]{8}) ([O@*]{8}) ([WB]) [A-Z] [^R ] \d+ (\d+) \d+ (\d+) 0 /;

/** Rewrites the upper-case words of a Sanmill position as ours. One that stops before a removal has no equal. */
export function fromSanmillWords({ names }: Board, words: readonly string[]): string[] | undefined {
  const match = SANMILL_FEN.exec(words.join(' '));
  if (!match) return undefined;
  const cells = match.slice(1, 4).join('');
  const inOrder = names.length === cells.length ? names.map((name) => cells[SANMILL_POINTS.indexOf(name)]) : [...cells];
  return [...inOrder.map((cell) => 'WB.'['O@*'.indexOf(cell)]), ...match.slice(4)];
}
