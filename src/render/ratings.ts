import { NO_POINT, type Point } from '../engine/bits.js';
import { BLACK, WHITE } from '../engine/position.js';
import type { Sprite, Stamp } from './bitmap.js';
import type { Spot } from './layout.js';
import { mark } from './marks.js';
import { box, circle, fill, type Pen, path, stroke, write } from './pen.js';
import { cross, tick } from './shapes.js';
import type { SpriteCache } from './spriteCache.js';
import type { Theme } from './themes.js';

/** What a choice on an analysis board is worth to the side that moves. */
export interface Rating {
  /** The point to tap; or with `from`, where a slide ends. */
  readonly point: Point;
  readonly from: Point;
  /** A number is an estimate in pieces, to a tenth and under ten. */
  readonly worth: 'won' | 'drawn' | 'lost' | number;
}

/** A smaller lead is not worth a colour. */
const CLEAR_LEAD = 0.5;
/** Above a point, clear of its label. */
const RISE = 28;
/** A slide's mark stands this far past the middle of its line, since a piece covers the start. */
const PAST_MIDDLE = 9;

export function estimateText(pieces: number): string {
  return `${pieces < 0 ? '−' : pieces > 0 ? '+' : ''}${Math.abs(pieces).toFixed(1)}`;
}

export function ratingStamp(cache: SpriteCache, { point, from, worth }: Rating): Stamp {
  return { sprite: ratingMark(cache, worth), spot: spotOf(cache, point, from) };
}

function spotOf({ spots, scale }: SpriteCache, point: Point, from: Point): Spot {
  const end = spots[point];
  if (from === NO_POINT) return { x: end.x, y: end.y - Math.round(RISE * scale) };
  const start = spots[from];
  const along = 0.5 + (PAST_MIDDLE * scale) / Math.hypot(end.x - start.x, end.y - start.y);
  return { x: Math.round(start.x + along * (end.x - start.x)), y: Math.round(start.y + along * (end.y - start.y)) };
}

/** What is known is a disc with a sign. An estimate is a label with a number, so that nobody takes one for the other. */
function ratingMark(cache: SpriteCache, worth: Rating['worth']): Sprite {
  return mark(cache, `rating ${worth}`, (pen) =>
    typeof worth === 'number' ? drawEstimate(pen, cache.theme, worth) : drawResult(pen, cache.theme, worth),
  );
}

function drawResult(pen: Pen, { inks, stones }: Theme, result: 'won' | 'drawn' | 'lost'): void {
  fill(circle(pen, 18), stones[WHITE].rim);
  fill(circle(pen, 16), { won: inks.good, drawn: stones[WHITE].face, lost: inks.bad }[result]);
  if (result === 'won') tick(pen, inks.chip);
  else if (result === 'lost') cross(pen, inks.chip, 6, 4.5);
  else stroke(path(pen, [-7, -4, 7, -4], [-7, 4, 7, 4]), stones[BLACK].face, 4);
}

function drawEstimate(pen: Pen, { inks, stones }: Theme, pieces: number): void {
  const isClear = Math.abs(pieces) >= CLEAR_LEAD;
  const ground = isClear ? inks[pieces > 0 ? 'good' : 'bad'] : stones[WHITE].face;
  fill(box(pen, { x: -28, y: -13, width: 56, height: 26 }, 6), ground);
  stroke(pen, stones[WHITE].rim, 1.5);
  write(pen, estimateText(pieces), isClear ? inks.chip : stones[BLACK].face, 23);
}
