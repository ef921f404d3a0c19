import { BLACK, type Color, WHITE } from '../engine/position.js';
import type { Sprite } from './bitmap.js';
import { type Kit, spriteOf } from './kit.js';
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

// The sprites that stand on points. Each meaning has a shape of its own, and colour only repeats it.

export type Verdict = 'good' | 'bad';
export type ArrowKind = Verdict | 'lastMove';

/** No mark reaches further from its point. */
const REACH = 44;
const HERE: Spot = { x: 0, y: 0 };

/** A sprite at the board's scale, on one point or stretching from it to `end`. */
function mark(kit: Kit, name: string, draw: Drawing, end: Spot = HERE): Sprite {
  const reach = Math.ceil(REACH * kit.scale);
  const area = {
    x: Math.min(0, end.x) - reach,
    y: Math.min(0, end.y) - reach,
    width: Math.abs(end.x) + 2 * reach,
    height: Math.abs(end.y) + 2 * reach,
  };
  return spriteOf(kit, name, area, (pen) => drawAt(pen, 0, 0, kit.scale, draw));
}

export function pieceMark(kit: Kit, color: Color, label = ''): Sprite {
  return mark(kit, `piece ${color}${label}`, (pen) => {
    piece(pen, kit.theme, color, label === '');
    write(pen, label, inkOn(kit.theme, color), 30, 0, -FACE_RISE);
  });
}

export function shadowMark(kit: Kit): Sprite {
  return mark(kit, 'shadow', (pen) => {
    pen.globalAlpha = 0.25;
    pen.antialias = 'none';
    fill(circle(pen, PIECE_RADIUS - 1, 0, 5), kit.theme.stones[BLACK].rim);
    // The piece hides the rest, and pixels that are not there cost nothing.
    pen.globalAlpha = 1;
    pen.globalCompositeOperation = 'destination-out';
    fill(circle(pen, PIECE_RADIUS - 2), kit.theme.inks.shadow);
  });
}

/** A piece that has been picked up: larger, in a wide halo. */
export function liftedMark(kit: Kit, color: Color): Sprite {
  const { inks, stones } = kit.theme;
  return mark(kit, `lifted ${color}`, (pen) => {
    fill(circle(pen, 42), stones[WHITE].rim);
    fill(circle(pen, 40), inks.gold);
    drawAt(pen, 0, 0, 1.12, () => piece(pen, kit.theme, color, false));
    pen.translate(0, -FACE_RISE);
    for (let quarter = 0; quarter < 4; quarter++) {
      pen.rotate(Math.PI / 2);
      fill(path(pen, [0, -2, 11, -2, 11, -7, 20, 0, 11, 7, 11, 2, 0, 2]), inkOn(kit.theme, color));
    }
  });
}

/** An empty point on offer. */
export function chipMark(kit: Kit, label: string): Sprite {
  const { chip, choice } = kit.theme.inks;
  return mark(kit, `chip ${label}`, (pen) => {
    fill(box(pen, { x: -24, y: -18, width: 48, height: 36 }, 11), chip);
    stroke(pen, choice, 2);
    write(pen, label, choice, 28);
  });
}

/** Round a piece that may be taken. */
export function sightMark(kit: Kit, verdict: Verdict): Sprite {
  return mark(kit, `sight ${verdict}`, (pen) => sight(pen, kit.theme.inks[verdict]));
}

/** Round the piece that moved last. */
export function arrivalMark(kit: Kit): Sprite {
  return mark(kit, 'arrival', (pen) => stroke(circle(pen, RING_RADIUS - 1), kit.theme.inks.lastMove, 8));
}

/** On the piece that moved last, which tells it from the rest of its mill. */
export function gemMark(kit: Kit, color: Color): Sprite {
  return mark(kit, `gem ${color}`, (pen) => {
    pen.translate(0, -FACE_RISE);
    path(pen, [0, -8, 8, 0, 0, 8, -8, 0, 0, -8]);
    const ink = inkOn(kit.theme, color);
    fill(pen, ink);
    stroke(pen, ink, 3);
  });
}

/** The point that the last move left. */
export function departureMark(kit: Kit): Sprite {
  const { lastMove, board } = kit.theme.inks;
  return mark(kit, 'departure', (pen) => {
    fill(circle(pen, 12), board);
    stroke(pen, lastMove, 6);
  });
}

/** Where a piece was taken. */
export function removedMark(kit: Kit, color: Color): Sprite {
  const { inks, stones } = kit.theme;
  return mark(kit, `removed ${color}`, (pen) => {
    fill(circle(pen, PIECE_RADIUS), inks.board);
    pen.globalAlpha = 0.35;
    fill(pen, stones[color].face);
    pen.globalAlpha = 1;
    dashedRing(pen, inks.bad, PIECE_RADIUS, 4);
    cross(pen, inks.bad, 12, 8);
  });
}

/** The point on which a move that is only shown would land. */
export function landingMark(kit: Kit, verdict: Verdict, label: string): Sprite {
  const { inks } = kit.theme;
  return mark(kit, `landing ${verdict}${label}`, (pen) => {
    fill(circle(pen, PIECE_RADIUS), inks.chip);
    if (verdict === 'good') stroke(pen, inks.good, 6);
    else dashedRing(pen, inks.bad, PIECE_RADIUS, 5);
    write(pen, label, inks.choice, 28, 0, 1);
  });
}

export function badgeMark(kit: Kit, verdict: Verdict): Sprite {
  return mark(kit, `badge ${verdict}`, (pen) => badge(pen, kit.theme, verdict));
}

/** `end` is the destination as seen from the origin. */
export function arrowMark(kit: Kit, kind: ArrowKind, end: Spot): Sprite {
  const { inks } = kit.theme;
  const draw: Drawing = (pen) =>
    arrow(pen, inks[kind], inks.board, end.x / kit.scale, end.y / kit.scale, kind === 'bad');
  return mark(kit, `arrow ${kind} ${end.x} ${end.y}`, draw, end);
}

/** A gold bar that clasps three pieces. `end` is the last as seen from the first. */
export function millMark(kit: Kit, end: Spot): Sprite {
  const { inks, stones } = kit.theme;
  const [x, y] = [end.x / kit.scale, end.y / kit.scale];
  const draw: Drawing = (pen) => {
    for (const [ink, rim] of [[stones[WHITE].rim, 2] as const, [inks.gold, 0] as const]) {
      stroke(path(pen, [0, 0, x, y]), ink, 20 + 2 * rim);
      for (const along of [0, 0.5, 1]) fill(circle(pen, 37 + rim, along * x, along * y), ink);
    }
  };
  return mark(kit, `mill ${end.x} ${end.y}`, draw, end);
}
