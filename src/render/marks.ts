import { BLACK, type Color, WHITE } from '../engine/position.js';
import type { Sprite } from './bitmap.js';
import type { Spot } from './layout.js';
import { box, circle, type Drawing, drawAt, fill, path, stroke, write } from './pen.js';
import {
  arrow,
  badge,
  cross,
  dashedRing,
  FACE_RISE,
  inkOn,
  PIECE_RADIUS,
  piece,
  RING_RADIUS,
  sight,
} from './shapes.js';
import { type SpriteCache, spriteOf } from './spriteCache.js';

// The sprites that stand on points. Each meaning has a shape of its own, and colour only repeats it.

export type Verdict = 'good' | 'bad';
export type ArrowKind = Verdict | 'lastMove';

/** No mark reaches further from its point. */
const REACH = 44;
const HERE: Spot = { x: 0, y: 0 };

/** A sprite at the board's scale, on one point or stretching from it to `end`. */
export function mark(cache: SpriteCache, name: string, draw: Drawing, end: Spot = HERE): Sprite {
  const reach = Math.ceil(REACH * cache.scale);
  const area = {
    x: Math.min(0, end.x) - reach,
    y: Math.min(0, end.y) - reach,
    width: Math.abs(end.x) + 2 * reach,
    height: Math.abs(end.y) + 2 * reach,
  };
  return spriteOf(cache, name, area, (pen) => drawAt(pen, 0, 0, cache.scale, draw));
}

export function pieceMark(cache: SpriteCache, color: Color, label = ''): Sprite {
  return mark(cache, `piece ${color}${label}`, (pen) => {
    piece(pen, cache.theme, color, label === '');
    write(pen, label, inkOn(cache.theme, color), 30, 0, -FACE_RISE);
  });
}

export function shadowMark(cache: SpriteCache): Sprite {
  return mark(cache, 'shadow', (pen) => {
    pen.globalAlpha = 0.25;
    pen.antialias = 'none';
    fill(circle(pen, PIECE_RADIUS - 1, 0, 5), cache.theme.stones[BLACK].rim);
    // The piece hides the rest, and pixels that are not there cost nothing.
    pen.globalAlpha = 1;
    pen.globalCompositeOperation = 'destination-out';
    fill(circle(pen, PIECE_RADIUS - 2), cache.theme.inks.shadow);
  });
}

/** A piece that has been picked up: larger, in a wide halo. */
export function liftedMark(cache: SpriteCache, color: Color): Sprite {
  const { inks, stones } = cache.theme;
  return mark(cache, `lifted ${color}`, (pen) => {
    fill(circle(pen, 42), stones[WHITE].rim);
    fill(circle(pen, 40), inks.gold);
    drawAt(pen, 0, 0, 1.12, () => piece(pen, cache.theme, color, false));
    pen.translate(0, -FACE_RISE);
    for (let quarter = 0; quarter < 4; quarter++) {
      pen.rotate(Math.PI / 2);
      fill(path(pen, [0, -2, 11, -2, 11, -7, 20, 0, 11, 7, 11, 2, 0, 2]), inkOn(cache.theme, color));
    }
  });
}

/** An empty point on offer. */
export function chipMark(cache: SpriteCache, label: string): Sprite {
  const { chip, choice } = cache.theme.inks;
  return mark(cache, `chip ${label}`, (pen) => {
    fill(box(pen, { x: -24, y: -18, width: 48, height: 36 }, 11), chip);
    stroke(pen, choice, 2);
    write(pen, label, choice, 28);
  });
}

/** Round a piece that may be taken. */
export function sightMark(cache: SpriteCache, verdict: Verdict): Sprite {
  return mark(cache, `sight ${verdict}`, (pen) => sight(pen, cache.theme.inks[verdict]));
}

/** Round the piece that moved last. */
export function arrivalMark(cache: SpriteCache): Sprite {
  return mark(cache, 'arrival', (pen) => stroke(circle(pen, RING_RADIUS - 1), cache.theme.inks.lastMove, 8));
}

/** On the piece that moved last, which tells it from the rest of its mill. */
export function gemMark(cache: SpriteCache, color: Color): Sprite {
  return mark(cache, `gem ${color}`, (pen) => {
    pen.translate(0, -FACE_RISE);
    path(pen, [0, -8, 8, 0, 0, 8, -8, 0, 0, -8]);
    const ink = inkOn(cache.theme, color);
    fill(pen, ink);
    stroke(pen, ink, 3);
  });
}

/** The point that the last move left. */
export function departureMark(cache: SpriteCache): Sprite {
  const { lastMove, board } = cache.theme.inks;
  return mark(cache, 'departure', (pen) => {
    fill(circle(pen, 12), board);
    stroke(pen, lastMove, 6);
  });
}

/** Where a piece was taken. */
export function removedMark(cache: SpriteCache, color: Color): Sprite {
  const { inks, stones } = cache.theme;
  return mark(cache, `removed ${color}`, (pen) => {
    fill(circle(pen, PIECE_RADIUS), inks.board);
    pen.globalAlpha = 0.35;
    fill(pen, stones[color].face);
    pen.globalAlpha = 1;
    dashedRing(pen, inks.bad, PIECE_RADIUS, 4);
    cross(pen, inks.bad, 12, 8);
  });
}

/** The point on which a move that is only shown would land. */
export function landingMark(cache: SpriteCache, verdict: Verdict, label: string): Sprite {
  const { inks } = cache.theme;
  return mark(cache, `landing ${verdict}${label}`, (pen) => {
    fill(circle(pen, PIECE_RADIUS), inks.chip);
    if (verdict === 'good') stroke(pen, inks.good, 6);
    else dashedRing(pen, inks.bad, PIECE_RADIUS, 5);
    write(pen, label, inks.choice, 28, 0, 1);
  });
}

/** The middle of a point, then the corners that a badge leaves free. */
const NUMBER_PLACES: readonly Spot[] = [HERE, { x: 23, y: 23 }, { x: -23, y: 23 }, { x: 23, y: -23 }];

/** A move's place in a line. `crowd` is how many things stand on its point already. */
export function numberMark(cache: SpriteCache, color: Color, number: number, crowd: number): Sprite {
  const { inks, stones } = cache.theme;
  const place = Math.min(crowd, NUMBER_PLACES.length - 1);
  const { x, y } = NUMBER_PLACES[place];
  return mark(cache, `number ${color} ${number} ${place}`, (pen) => {
    const radius = place === 0 ? 24 : 20;
    fill(circle(pen, radius, x, y), inks.lastMove);
    fill(circle(pen, radius - 4, x, y), stones[color].face);
    write(pen, String(number), inkOn(cache.theme, color), radius + 6, x, y + 1);
  });
}

export function badgeMark(cache: SpriteCache, verdict: Verdict): Sprite {
  return mark(cache, `badge ${verdict}`, (pen) => badge(pen, cache.theme, verdict));
}

/** `end` is the destination as seen from the origin. */
export function arrowMark(cache: SpriteCache, kind: ArrowKind, end: Spot): Sprite {
  const { inks } = cache.theme;
  const draw: Drawing = (pen) =>
    arrow(pen, inks[kind], inks.board, end.x / cache.scale, end.y / cache.scale, kind === 'bad');
  return mark(cache, `arrow ${kind} ${end.x} ${end.y}`, draw, end);
}

/** A gold bar that clasps three pieces. `end` is the last as seen from the first. */
export function millMark(cache: SpriteCache, end: Spot): Sprite {
  const { inks, stones } = cache.theme;
  const [x, y] = [end.x / cache.scale, end.y / cache.scale];
  const draw: Drawing = (pen) => {
    for (const [ink, rim] of [[stones[WHITE].rim, 2] as const, [inks.gold, 0] as const]) {
      stroke(path(pen, [0, 0, x, y]), ink, 20 + 2 * rim);
      for (const along of [0, 0.5, 1]) fill(circle(pen, 37 + rim, along * x, along * y), ink);
    }
  };
  return mark(cache, `mill ${end.x} ${end.y}`, draw, end);
}
