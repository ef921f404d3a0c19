import type { Point } from '../engine/bits.js';
import { type Board, gridOf } from '../engine/board.js';
import { memo } from './memo.js';

export interface Spot {
  readonly x: number;
  readonly y: number;
}

export interface Rect extends Spot {
  readonly width: number;
  readonly height: number;
}

/** Twice the width at which a phone shows it. */
export const WIDTH = 600;
export const HEIGHT = 720;

export const PANEL: Rect = { x: 42, y: 72, width: 544, height: 544 };
export const CENTRE: Spot = { x: PANEL.x + PANEL.width / 2, y: PANEL.y + PANEL.height / 2 };

/** White's, then Black's. */
export const TRAYS: readonly Rect[] = [658, 10].map((y) => ({ x: PANEL.x, y, width: PANEL.width, height: 52 }));

export const TRAY_CORNER = 14;

export interface Layout {
  /** How much larger than on the full board the pieces and marks are. */
  readonly scale: number;
  /** The centre of each point, in whole pixels. */
  readonly spots: readonly Spot[];
  readonly hasFreeCentre: boolean;
}

export const layoutOf = memo((board: Board): Layout => {
  const scale = Math.sqrt(7 / board.size);
  const pitch = Math.floor((PANEL.width - 94 * scale) / (board.size - 1));
  const middle = (board.size - 1) / 2;
  const spots = board.names.map((_, point: Point) => {
    const { column, row } = gridOf(board, point);
    return { x: CENTRE.x + (column - middle) * pitch, y: CENTRE.y + (row - middle) * pitch };
  });
  return { scale, spots, hasFreeCentre: !spots.some(({ x, y }) => x === CENTRE.x && y === CENTRE.y) };
});
