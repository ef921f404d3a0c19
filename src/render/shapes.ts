import { type Color, opposite } from '../engine/position.js';
import { box, circle, drawAt, fill, type Pen, path, stroke } from './pen.js';
import type { Ink, Stone, Theme } from './themes.js';

// Every shape is drawn about the origin, at its size on the full board.

export const PIECE_RADIUS = 30;
/** Rings stand just outside a piece. */
export const RING_RADIUS = 34;
/** How far the middle of a piece's top lies above its point. */
export const FACE_RISE = 2;

/** The ink that reads best on a piece of this colour. */
export function inkOn(theme: Theme, color: Color): Ink {
  return theme.stones[opposite(color)].face;
}

/**
 * A turned draughtsman, seen from a little in front. A plain one has room for a label.
 * Every edge costs time to compress, so it has as few as will give it depth.
 */
export function piece(pen: Pen, theme: Theme, color: Color, hollowed = true): void {
  const { face, dish, shade, rim } = theme.stones[color];
  fill(circle(pen, PIECE_RADIUS), rim);
  pen.beginPath();
  pen.arc(0, 0, PIECE_RADIUS - 2, 0, Math.PI);
  fill(pen, shade);
  pen.beginPath();
  pen.ellipse(0, -FACE_RISE, 28, 26, 0, 0, 2 * Math.PI);
  fill(pen, face);
  if (!hollowed) return;
  // The dish is so near the face in tone that its edge needs no smoothing.
  pen.antialias = 'none';
  fill(circle(pen, 17, 0, -FACE_RISE), dish);
  pen.antialias = 'gray';
  pen.beginPath();
  pen.arc(0, -FACE_RISE, 17.5, Math.PI, 0);
  pen.ellipse(0, -FACE_RISE, 17.5, 14, 0, 0, Math.PI, true);
  fill(pen, shade);
}

export function dashedRing(pen: Pen, ink: Ink, radius: number, width: number): void {
  const step = (2 * Math.PI * radius) / 12;
  pen.setLineDash([0.72 * step - width, 0.28 * step + width]);
  stroke(circle(pen, radius), ink, width);
  pen.setLineDash([]);
}

/** A gunsight, for a piece that may be taken. */
export function sight(pen: Pen, ink: Ink): void {
  const [near, far] = [RING_RADIUS, 20];
  const corners = [-1, 1].flatMap((x) =>
    [-1, 1].map((y) => [x * near, y * far, x * near, y * near, x * far, y * near]),
  );
  stroke(path(pen, ...corners), ink, 5.5);
}

export function cross(pen: Pen, ink: Ink, reach: number, width: number): void {
  stroke(path(pen, [-reach, -reach, reach, reach], [-reach, reach, reach, -reach]), ink, width);
}

export function tick(pen: Pen, ink: Ink): void {
  stroke(path(pen, [-7, 1, -2, 6, 7, -5]), ink, 4.5);
}

/** A tick in a disc at a point's upper right, or a cross at its upper left, so that both fit on one point. */
export function badge(pen: Pen, theme: Theme, verdict: 'good' | 'bad'): void {
  const { frame, chip } = theme.inks;
  drawAt(pen, verdict === 'good' ? 24 : -24, -24, 1, () => {
    fill(circle(pen, 17), frame);
    fill(circle(pen, 15), theme.inks[verdict]);
    if (verdict === 'good') tick(pen, chip);
    else cross(pen, chip, 5.5, 4.5);
  });
}

/** An arrow from the origin's rim to the rim of a piece that stands at (x, y). */
export function arrow(pen: Pen, ink: Ink, edge: Ink, x: number, y: number, dotted: boolean): void {
  const tip = Math.hypot(x, y) - RING_RADIUS - 2;
  const head = [tip - 17, -12, tip, 0, tip - 17, 12, tip - 17, -12];
  pen.rotate(Math.atan2(y, x));
  stroke(path(pen, [0, 0, tip - 17, 0]), edge, 14);
  stroke(path(pen, head), edge, 7);
  fill(pen, ink);
  stroke(pen, ink, 3);
  pen.setLineDash(dotted ? [2, 13] : []);
  stroke(path(pen, [tip - 17, 0, 0, 0]), ink, 9);
}

/** A player's head and shoulders. */
export function figure(pen: Pen, { face, rim }: Stone): void {
  fill(box(pen, { x: -14, y: 2, width: 28, height: 14 }, [11, 11, 3, 3]), face);
  stroke(pen, rim, 2);
  fill(circle(pen, 8, 0, -7), face);
  stroke(pen, rim, 2);
}

export function crown(pen: Pen, ink: Ink, edge: Ink): void {
  stroke(path(pen, [-14, 11, -18, -8, -8, 0, 0, -13, 8, 0, 18, -8, 14, 11, -14, 11]), edge, 6);
  fill(pen, ink);
  stroke(pen, ink, 2);
}
