import { BLACK, COLORS, type Color, WHITE } from '../engine/position.js';
import { type Rect, WIDTH } from './layout.js';
import { box, circle, drawAt, fill, type Pen, path, stroke, write } from './pen.js';
import { piece } from './shapes.js';
import { renderSheet } from './sheet.js';
import type { ThemeId } from './themes.js';

const HEIGHT = 320;
const LABEL_SIZE = 22;
const MARK_RADIUS = 16;

/** The least whole step of 1, 2 or 5 times a power of ten that cuts the range into at most this many parts. */
function roundStep(range: number, parts: number): number {
  const least = Math.max(1, range / parts);
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** The values as a line across the plot, in coordinates for `path`. A lone value is a level line. */
function curve(plot: Rect, values: readonly number[], yOf: (value: number) => number): number[] {
  const ends = values.length === 1 ? [values[0], values[0]] : values;
  return ends.flatMap((value, index) => [plot.x + (plot.width * index) / (ends.length - 1), yOf(value)]);
}

/** The shape between a curve and a level across the plot. */
function areaTo(pen: Pen, plot: Rect, line: readonly number[], level: number): Pen {
  return path(pen, [plot.x, level, ...line, plot.x + plot.width, level]);
}

/** A player's ratings, oldest first, with the latest written beside the line's end. */
export function renderRatingChart(ratings: readonly number[], theme: ThemeId): Buffer {
  const plot: Rect = { x: 78, y: 28, width: 416, height: 264 };
  const [least, most] = [Math.min(...ratings) - 10, Math.max(...ratings) + 10];
  const step = roundStep(most - least, 5);
  const [foot, top] = [step * Math.floor(least / step), step * Math.ceil(most / step)];
  const yOf = (rating: number): number => plot.y + (plot.height * (top - rating)) / (top - foot);
  const line = curve(plot, ratings, yOf);
  const [x, y] = line.slice(-2);

  return renderSheet(theme, HEIGHT, (pen, { inks, stones }) => {
    fill(areaTo(pen, plot, line, plot.y + plot.height), inks.tray);
    for (let rating = foot; rating <= top; rating += step) {
      const level = Math.round(yOf(rating)) + 0.5;
      stroke(path(pen, [plot.x, level, x, level]), inks.shadow, 1);
      write(pen, String(rating), inks.caption, LABEL_SIZE, plot.x / 2, level);
    }
    stroke(path(pen, line), inks.caption, ratings.length > 60 ? 3.5 : 5);
    fill(circle(pen, 11, x, y), inks.frame);
    fill(circle(pen, 8, x, y), inks.caption);
    fill(box(pen, { x: x + 15, y: y - 19, width: 80, height: 38 }, 11), inks.gold);
    write(pen, String(Math.round(ratings[ratings.length - 1])), stones[BLACK].rim, 26, x + 55, y);
  });
}

/** Letters, since the axis already has numbers. */
export function markLetter(index: number): string {
  return String.fromCharCode(65 + index);
}

/**
 * White's expected score in each position, rising white above the even line and sinking black below it.
 * Each mark is an index into the chances, and is lettered by its place among the marks.
 */
export function renderAdvantageChart(
  whiteChances: readonly number[],
  marks: readonly number[],
  theme: ThemeId,
  firstTurn: Color = WHITE,
): Buffer {
  const plot: Rect = { x: 64, y: 52, width: 504, height: 226 };
  const plies = Math.max(1, whiteChances.length - 1);
  const foot = plot.y + plot.height;
  const xOf = (ply: number): number => plot.x + (plot.width * ply) / plies;
  const yOf = (chance: number): number => foot - 10 - (plot.height - 20) * chance;

  return renderSheet(theme, HEIGHT, (pen, design) => {
    const { inks, stones } = design;
    const line = curve(plot, thin(whiteChances, plot.width), yOf);
    const even = yOf(0.5);
    fill(box(pen, { ...plot, x: 10, width: WIDTH - 20 }, 14), inks.board);
    for (const color of COLORS) {
      const half = { ...plot, y: color === WHITE ? plot.y : even, height: plot.height / 2 };
      pen.save();
      box(pen, half, 0).clip();
      fill(areaTo(pen, plot, line, even), stones[color].face);
      pen.restore();
      drawAt(pen, 37, yOf(color === WHITE ? 0.92 : 0.08), 0.58, () => piece(pen, design, color));
    }
    stroke(path(pen, [plot.x, even, plot.x + plot.width, even]), inks.line, 2);
    stroke(path(pen, line), stones[WHITE].rim, 3);
    write(pen, '½', inks.choice, 28, 37, even);
    const step = roundStep(plies / 2, 7);
    for (let move = step; 2 * move - 1 - firstTurn <= plies; move += step) {
      const x = xOf(2 * move - 1 - firstTurn);
      stroke(path(pen, [x, foot + 2, x, foot + 7]), inks.caption, 2);
      write(pen, String(move), inks.caption, LABEL_SIZE, x, foot + 23);
    }

    const flags = spread(marks.map(xOf), 2 * MARK_RADIUS + 4, WIDTH - MARK_RADIUS - 4);
    marks.forEach((ply, index) => {
      const [x, y] = [xOf(ply), yOf(whiteChances[ply])];
      stroke(path(pen, [flags[index], plot.y / 2, x, plot.y, x, y]), stones[WHITE].rim, 5);
      stroke(pen, inks.gold, 2.5);
      fill(circle(pen, 7, x, y), inks.gold);
      stroke(pen, stones[BLACK].rim, 2.5);
    });
    flags.forEach((x, index) => {
      fill(circle(pen, MARK_RADIUS, x, plot.y / 2), inks.gold);
      write(pen, markLetter(index), stones[BLACK].rim, 24, x, plot.y / 2);
    });
  });
}

/** At most this many values, evenly picked: a long game has more plies than the plot has pixels. */
function thin(values: readonly number[], most: number): readonly number[] {
  if (values.length <= most) return values;
  return Array.from({ length: most }, (_, index) => values[Math.round((index * (values.length - 1)) / (most - 1))]);
}

/** Moves places apart until they are a gap from each other, keeping their order and staying below the limit. */
function spread(places: readonly number[], gap: number, limit: number): number[] {
  const order = places.map((_, index) => index).sort((a, b) => places[a] - places[b]);
  const result = [...places];
  let least = 0;
  order.forEach((index, rank) => {
    result[index] = clamp(places[index], least, limit - gap * (order.length - 1 - rank));
    least = result[index] + gap;
  });
  return result;
}
