import type { Board } from '../engine/board.js';
import { CENTRE, HEIGHT, layoutOf, PANEL, TRAY_CORNER, TRAYS, WIDTH } from './layout.js';
import { box, circle, drawAt, fill, type Pen, path, stroke, write } from './pen.js';
import type { Ink, Theme } from './themes.js';

const CORNER = 18;
const THICKNESS = 5;

/** Everything that no move changes: the frame, the bare trays, the empty board and its coordinates. */
export function drawBackdrop(pen: Pen, theme: Theme, board: Board): void {
  const { inks } = theme;
  const { spots, scale, hasFreeCentre } = layoutOf(board);
  fill(box(pen, { x: 0, y: 0, width: WIDTH, height: HEIGHT }, 0), inks.frame);
  for (const tray of TRAYS) fill(box(pen, tray, TRAY_CORNER), inks.tray);
  fill(box(pen, { ...PANEL, y: PANEL.y + THICKNESS }, CORNER), inks.shadow);
  fill(box(pen, PANEL, CORNER), inks.board);
  if (inks.grain) drawGrain(pen, inks.grain);
  if (hasFreeCentre) drawAt(pen, CENTRE.x, CENTRE.y, scale, () => drawRosette(pen, theme));

  const lines = board.lines.map((line) => line.flatMap((point) => [spots[point].x, spots[point].y]));
  stroke(path(pen, ...lines), inks.line, 2 * Math.round(2.6 * scale));
  for (const { x, y } of spots) fill(circle(pen, 10 * scale, x, y), inks.line);

  const files = new Map(spots.map(({ x }, point) => [board.names[point][0], x]));
  const ranks = new Map(spots.map(({ y }, point) => [board.names[point][1], y]));
  for (const [file, x] of files) write(pen, file, inks.caption, 26, x, PANEL.y + PANEL.height + 19);
  for (const [rank, y] of ranks) write(pen, rank, inks.caption, 26, PANEL.x / 2, y);
}

/** The grain runs along the rows of pixels, where it compresses best. */
function drawGrain(pen: Pen, ink: Ink): void {
  pen.save();
  box(pen, PANEL, CORNER).clip();
  pen.antialias = 'none';
  for (let vein = 0; vein < 27; vein++) {
    const level = PANEL.y - 10 + 21 * vein + 6 * Math.sin(2.4 * vein);
    const wave = (x: number): number => 6 * Math.sin(x / 150 + vein / 3) + 2 * Math.sin(x / 63 - vein / 2);
    const swell = (x: number): number => Math.max(0, 2.5 + 3.5 * Math.sin(x / 110 + 1.7 * vein));
    const xs = Array.from({ length: 31 }, (_, step) => 20 * step);
    const top = xs.flatMap((x) => [x, level + wave(x)]);
    const bottom = xs.toReversed().flatMap((x) => [x, level + wave(x) + swell(x)]);
    fill(path(pen, [...top, ...bottom]), ink);
  }
  pen.restore();
}

/** The six-petal compass flower of old woodwork. */
function drawRosette(pen: Pen, { inks }: Theme): void {
  const radius = 28;
  for (let petal = 0; petal < 6; petal++) {
    pen.rotate(Math.PI / 3);
    pen.beginPath();
    pen.moveTo(0, 0);
    pen.quadraticCurveTo(11, radius / 2, 0, radius);
    pen.quadraticCurveTo(-11, radius / 2, 0, 0);
    fill(pen, inks.shadow);
  }
}
