import { has, type PointSet, pointsOf } from '../../engine/bits.js';
import { type Board, gridOf } from '../../engine/board.js';
import { awaitsRemoval, choicesOf } from '../../engine/draft.js';
import { currentPosition } from '../../engine/game.js';
import { NO_MOVE } from '../../engine/move.js';
import { positionAfter } from '../../engine/moves.js';
import { makeNotation } from '../../engine/notation.js';
import { BLACK, COLORS, handOf, type Position, piecesOf, WHITE } from '../../engine/position.js';
import type { Translator } from '../../locales/translator.js';
import { renderBoard } from '../../render/board.js';
import type { Scene } from '../../render/scene.js';
import { THEMES, type ThemeId } from '../../render/themes.js';
import { codeBlock, lines, sentences } from '../markdown.js';
import type { File } from '../message.js';
import { colorName, sideOf } from './names.js';

export function themeIdOf(stored: string): ThemeId {
  return THEMES.find((theme) => theme === stored) ?? THEMES[0];
}

/** Coordinates in the order of the alphabet, which is how a person searches a row of buttons for one. */
export function coordinates(board: Board, points: PointSet): string[] {
  return pointsOf(points)
    .map((point) => board.names[point])
    .sort();
}

/** A board as a picture, with its alt text and its text form. */
export function boardFigure(scene: Scene, t: Translator): File {
  const { game, draft = NO_MOVE } = scene;
  const before = currentPosition(game);
  const shown = awaitsRemoval(draft) ? positionAfter(game.rules, before, draft) : before;
  const description = describe(scene, shown, t);
  return {
    name: 'board.png',
    type: 'image/png',
    description,
    data: () => renderBoard(scene),
    text: () => lines(description, codeBlock(diagram(game.rules.board, shown))),
  };
}

function describe({ game, draft = NO_MOVE, winner }: Scene, shown: Position, t: Translator): string {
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
    awaitsRemoval(draft) && t('position.mayTake', { points: list(choicesOf(game.rules, position, draft)) }),
  );
}

const COLUMN_WIDTH = 4;

function diagram(board: Board, position: Position): string {
  const rows = Array.from({ length: 2 * board.size - 1 }, () => Array<string>(COLUMN_WIDTH * board.size).fill(' '));
  const cellOf = (point: number): [x: number, y: number] => {
    const { column, row } = gridOf(board, point);
    return [COLUMN_WIDTH * column, 2 * row];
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
    rows[y][x] = has(piecesOf(position, WHITE), point) ? 'W' : has(piecesOf(position, BLACK), point) ? 'B' : '+';
  }
  const files = [...'abcdefg'.slice(0, board.size)].join(' '.repeat(COLUMN_WIDTH - 1));
  const ranks = rows.map((cells, y) => `${y % 2 === 0 ? board.size - y / 2 : ' '} ${cells.join('')}`.trimEnd());
  return lines(...ranks, `  ${files}`);
}
