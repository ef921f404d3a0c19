import { bit, has, type PointSet, pointsOf } from '../../engine/bits.js';
import { type Board, gridOf } from '../../engine/board.js';
import { awaitsRemoval, choicesOf } from '../../engine/draft.js';
import { currentPosition } from '../../engine/game.js';
import { fromOf, NO_MOVE } from '../../engine/move.js';
import { positionAfter } from '../../engine/moves.js';
import { makeNotation } from '../../engine/notation.js';
import { COLORS, handOf, opposite, type Position, piecesOf } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import { renderBoard } from '../../render/board.js';
import type { Scene } from '../../render/scene.js';
import { THEMES, type ThemeId } from '../../render/themes.js';
import { aside, code, codeBlock, dotted, lines, sentences, shorten } from '../markdown.js';
import type { File } from '../message.js';
import { colorName, sideOf } from './names.js';

const LONGEST_DESCRIPTION = 1024;

export function themeIdOf(stored: string): ThemeId {
  return THEMES.find((theme) => theme === stored) ?? THEMES[0];
}

/** Coordinates in the order of the alphabet, which is how a person searches a row of buttons for one. */
export function coordinates(board: Board, points: PointSet): string[] {
  return pointsOf(points)
    .map((point) => board.names[point])
    .sort();
}

/** The pieces that a turn in the making singles out. */
interface Marks {
  readonly pickedUp: PointSet;
  readonly mayTake: PointSet;
}

function marksOf({ game, draft = NO_MOVE }: Scene): Marks {
  return awaitsRemoval(draft)
    ? { pickedUp: 0, mayTake: choicesOf(game.rules, currentPosition(game), draft) }
    : { pickedUp: bit(fromOf(draft)), mayTake: 0 };
}

/** A board as a picture, with its alt text and its text form. `more` describes whatever else it shows. */
export function boardFigure(scene: Scene, t: Translator, more = ''): File {
  const { game, draft = NO_MOVE } = scene;
  const before = currentPosition(game);
  const shown = awaitsRemoval(draft) ? positionAfter(game.rules, before, draft) : before;
  const marks = marksOf(scene);
  const description = shorten(sentences(describe(scene, shown, marks, t), more), LONGEST_DESCRIPTION);
  return {
    name: 'board.png',
    type: 'image/png',
    description,
    data: () => renderBoard(scene),
    text: () => lines(description, codeBlock(diagram(game.rules.board, shown, marks)), aside(key(before, marks, t))),
  };
}

function describe({ game, winner }: Scene, shown: Position, marks: Marks, t: Translator): string {
  const { board, variant } = game.rules;
  const position = currentPosition(game);
  const list = (points: PointSet): string => coordinates(board, points).join(', ') || t('position.noPieces');
  const lastMove = game.moves.at(-1);
  const result =
    winner === null ? t('position.drawn') : winner !== undefined && t('position.won', { side: sideOf(winner) });
  return sentences(
    `${t(`variants.${variant}`)}.`,
    ...COLORS.map((color) =>
      t('position.side', {
        color: colorName(color, t),
        points: list(piecesOf(shown, color)),
        hand: handOf(shown, color),
      }),
    ),
    lastMove !== undefined && t('position.lastMove', { move: makeNotation(board, lastMove) }),
    result || t('position.toMove', { side: sideOf(position.turn) }),
    marks.pickedUp !== 0 && t('position.pickedUp', { point: list(marks.pickedUp) }),
    marks.mayTake !== 0 && t('position.mayTake', { points: list(marks.mayTake) }),
  );
}

const COLUMN_WIDTH = 4;
const LETTERS = ['W', 'B'] as const;
const EMPTY = '+';
const MARKED: Record<keyof Marks, (letter: string) => string> = {
  pickedUp: (letter) => `(${letter})`,
  mayTake: (letter) => `[${letter}]`,
};

function key({ turn }: Position, marks: Marks, t: Translator): string {
  return dotted(
    ...COLORS.map((color) => `${code(LETTERS[color])} ${colorName(color, t)}`),
    `${code(EMPTY)} ${t('position.key.empty')}`,
    marks.pickedUp !== 0 && `${code(MARKED.pickedUp(LETTERS[turn]))} ${t('position.key.pickedUp')}`,
    marks.mayTake !== 0 && `${code(MARKED.mayTake(LETTERS[opposite(turn)]))} ${t('position.key.mayTake')}`,
  );
}

function symbolAt(point: number, position: Position, marks: Marks): string {
  const letter = LETTERS.find((_, color) => has(piecesOf(position, COLORS[color]), point)) ?? EMPTY;
  if (has(marks.pickedUp, point)) return MARKED.pickedUp(letter);
  return has(marks.mayTake, point) ? MARKED.mayTake(letter) : letter;
}

function diagram(board: Board, position: Position, marks: Marks): string {
  const rows = Array.from({ length: 2 * board.size - 1 }, () => Array<string>(COLUMN_WIDTH * board.size).fill(' '));
  const cellOf = (point: number): [x: number, y: number] => {
    const { column, row } = gridOf(board, point);
    // The first cell is left for a bracket.
    return [1 + COLUMN_WIDTH * column, 2 * row];
  };
  for (const line of board.lines) {
    const [[x0, y0], [x1, y1]] = [cellOf(line[0]), cellOf(line[line.length - 1])];
    const steps = Math.abs(y1 - y0) || Math.abs(x1 - x0);
    const stroke = y0 === y1 ? '-' : x0 === x1 ? '|' : x0 < x1 === y0 < y1 ? '\\' : '/';
    for (let step = 1; step < steps; step++)
      rows[y0 + ((y1 - y0) * step) / steps][x0 + ((x1 - x0) * step) / steps] = stroke;
  }
  for (const point of pointsOf(board.all)) {
    const [x, y] = cellOf(point);
    const symbol = symbolAt(point, position, marks);
    rows[y].splice(x - (symbol.length - 1) / 2, symbol.length, ...symbol);
  }
  const files = [...'abcdefg'.slice(0, board.size)].join(' '.repeat(COLUMN_WIDTH - 1));
  const ranks = rows.map((cells, y) => `${y % 2 === 0 ? board.size - y / 2 : ' '}${cells.join('')}`.trimEnd());
  return lines(...ranks, `  ${files}`);
}
