import { createCanvas } from 'canvas';
import { count, has, type PointSet } from '../../src/engine/bits.js';
import { currentPosition, type Game } from '../../src/engine/game.js';
import { NO_MOVE, toOf } from '../../src/engine/move.js';
import { COLORS, type Color, handOf, opposite, piecesOf } from '../../src/engine/position.js';
import { HEIGHT, layoutOf, PANEL, TRAYS, WIDTH } from '../../src/render/layout.js';
import { box, circle, fill, type Pen, path, stroke, write } from '../../src/render/pen.js';

const [BARK, WOOD, LINE, CREAM] = ['#38241c', '#dcab6b', '#5a3a20', '#fdf0d0'] as const;
const PIECES = ['#fffaea', '#3e3937'] as const;

function drawPiece(pen: Pen, color: Color, radius: number, x: number, y: number): void {
  fill(circle(pen, radius, x, y), PIECES[color]);
  stroke(pen, '#20150f', 2);
  stroke(circle(pen, 0.6 * radius, x, y), '#8a8070', 2);
}

/** The size, layout and font of a Merels board, with fewer marks: drawn in full, and saved as a default PNG. */
export function drawBoard(game: Game, choices: PointSet): Buffer {
  const { board, pieces } = game.rules;
  const { spots } = layoutOf(board);
  const position = currentPosition(game);
  const canvas = createCanvas(WIDTH, HEIGHT);
  const pen = canvas.getContext('2d');

  fill(box(pen, { x: 0, y: 0, width: WIDTH, height: HEIGHT }, 0), BARK);
  fill(box(pen, PANEL, 16), WOOD);
  stroke(path(pen, ...board.lines.map((line) => line.flatMap((point) => [spots[point].x, spots[point].y]))), LINE, 6);
  for (let index = 0; index < board.size; index++) {
    write(pen, 'abcdefg'[index], CREAM, 26, spots[0].x + 75 * index, 636);
    write(pen, `${board.size - index}`, CREAM, 26, 21, spots[0].y + 75 * index);
  }

  for (const [point, { x, y }] of spots.entries()) {
    const color = COLORS.find((side) => has(piecesOf(position, side), point));
    if (point === toOf(game.moves.at(-1) ?? NO_MOVE)) fill(circle(pen, 37, x, y), '#1862b8');
    if (color !== undefined) drawPiece(pen, color, 29, x, y);
    else if (has(choices, point)) fill(box(pen, { x: x - 24, y: y - 18, width: 48, height: 36 }, 10), CREAM);
    else fill(circle(pen, 9, x, y), LINE);
    if (has(choices, point)) write(pen, board.names[point], color === 1 ? CREAM : LINE, 26, x, y);
  }

  for (const color of COLORS) {
    const tray = TRAYS[color];
    const [hand, y] = [handOf(position, color), tray.y + tray.height / 2];
    const foe = opposite(color);
    fill(box(pen, tray, 14), '#7a5636');
    if (color === position.turn) stroke(pen, '#ffd23f', 4);
    write(pen, `${hand}`, CREAM, 30, tray.x + 30, y);
    for (let piece = 0; piece < hand; piece++) drawPiece(pen, color, 17, tray.x + 72 + 18 * piece, y);
    write(pen, `× ${pieces - handOf(position, foe) - count(piecesOf(position, foe))}`, CREAM, 30, tray.x + 500, y);
  }
  return canvas.toBuffer('image/png');
}
