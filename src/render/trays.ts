import { BLACK, COLORS, type Color, handOf, materialOf, opposite, type Position, WHITE } from '../engine/position.js';
import type { Sprite, Stamp } from './bitmap.js';
import { CENTRE, PANEL, type Rect, TRAY_CORNER, TRAYS } from './layout.js';
import { box, circle, drawAt, fill, type Pen, path, stroke, write } from './pen.js';
import { cross, crown, figure, inkOn, PIECE_RADIUS, piece } from './shapes.js';
import { type SpriteCache, spriteOf } from './spriteCache.js';

type Standing = 'toMove' | 'waiting' | 'won' | 'drew';

const { width: TRAY_WIDTH, height: TRAY_HEIGHT } = TRAYS[WHITE];
const TRAY: Rect = { x: 0, y: 0, width: TRAY_WIDTH, height: TRAY_HEIGHT };
const TRAY_AREA: Rect = { x: -PANEL.x, y: -4, width: PANEL.x + TRAY_WIDTH + 4, height: TRAY_HEIGHT + 8 };
const MIDDLE = TRAY_HEIGHT / 2;
const TAB: Rect = { x: 6, y: 6, width: 50, height: TRAY_HEIGHT - 12 };
const PLAQUE: Rect = { x: -44, y: -40, width: 88, height: 80 };

/** Each side's tray: whether it is to move or has won, its pieces in hand, and those that it has taken. */
export function stampTrays(
  stamps: Stamp[],
  cache: SpriteCache,
  pieces: number,
  position: Position,
  turn: Color | undefined,
  winner?: Color | null,
): void {
  for (const color of COLORS) {
    const taken = pieces - materialOf(position, opposite(color));
    stamps.push({ sprite: traySprite(cache, color, standingOf(color, turn, winner)), spot: TRAYS[color] });
    stamps.push({ sprite: handSprite(cache, color, handOf(position, color)), spot: TRAYS[color] });
    stamps.push({ sprite: takenSprite(cache, opposite(color), taken), spot: TRAYS[color] });
  }
  if (winner === undefined) return;
  if (cache.hasFreeCentre) stamps.push({ sprite: plaqueSprite(cache, winner), spot: CENTRE });
  else stamps.push({ sprite: scoreSprite(cache, winner), spot: TRAYS[winner ?? WHITE] });
}

function standingOf(color: Color, turn: Color | undefined, winner?: Color | null): Standing {
  if (winner === undefined) return color === turn ? 'toMove' : 'waiting';
  if (winner === null) return 'drew';
  return color === winner ? 'won' : 'waiting';
}

function traySprite(cache: SpriteCache, color: Color, standing: Standing): Sprite {
  const { inks, stones } = cache.theme;
  return spriteOf(cache, `tray ${color} ${standing}`, TRAY_AREA, (pen) => {
    const lit = standing === 'toMove' || standing === 'won';
    if (lit) stroke(box(pen, TRAY, TRAY_CORNER), inks.gold, 4);
    if (standing === 'toMove') {
      stroke(path(pen, [-29, MIDDLE - 13, -12, MIDDLE, -29, MIDDLE + 13, -29, MIDDLE - 13]), stones[WHITE].rim, 8);
      fill(pen, inks.gold);
      stroke(pen, inks.gold, 4);
    }
    fill(box(pen, TAB, 10), inks.board);
    drawAt(pen, TAB.x + TAB.width / 2, MIDDLE, 1, () => drawStanding(pen, cache, color, standing));
  });
}

function drawStanding(pen: Pen, { theme }: SpriteCache, color: Color, standing: Standing): void {
  if (standing === 'won') crown(pen, theme.inks.gold, theme.stones[BLACK].rim);
  else if (standing === 'drew') write(pen, '½', theme.inks.choice, 30);
  else figure(pen, theme.stones[color]);
}

/** A gap round each piece keeps a stack of dark ones from reading as one shape. */
function stackedPiece(pen: Pen, { theme }: SpriteCache, color: Color, hollowed: boolean): void {
  fill(circle(pen, PIECE_RADIUS + 5), theme.inks.tray);
  piece(pen, theme, color, hollowed);
}

function handSprite(cache: SpriteCache, color: Color, count: number): Sprite {
  return spriteOf(cache, `hand ${color} ${count}`, TRAY, (pen) => {
    if (count === 0) return;
    write(pen, String(count), cache.theme.inks.caption, 28, 82, MIDDLE);
    for (let index = count - 1; index >= 0; index--) {
      drawAt(pen, 124 + 18 * index, MIDDLE, 0.6, () => stackedPiece(pen, cache, color, index === 0));
    }
  });
}

function takenSprite(cache: SpriteCache, color: Color, count: number): Sprite {
  return spriteOf(cache, `taken ${color} ${count}`, TRAY, (pen) => {
    if (count === 0) return;
    const x = TRAY_WIDTH - 64;
    write(pen, String(count), cache.theme.inks.caption, 28, TRAY_WIDTH - 28, MIDDLE);
    for (let index = count - 1; index >= 0; index--) {
      drawAt(pen, x - 12 * index, MIDDLE, 0.5, () => stackedPiece(pen, cache, color, false));
    }
    drawAt(pen, x, MIDDLE - 1, 1, () => cross(pen, inkOn(cache.theme, color), 5, 3.5));
  });
}

function scoreOf(winner: Color | null): string {
  return winner === null ? '½–½' : ['1–0', '0–1'][winner];
}

/** For a board whose centre is a point, and has no room for the plaque. */
function scoreSprite(cache: SpriteCache, winner: Color | null): Sprite {
  return spriteOf(cache, `score ${winner}`, TRAY, (pen) =>
    write(pen, scoreOf(winner), cache.theme.inks.caption, 38, TRAY_WIDTH / 2, MIDDLE),
  );
}

function plaqueSprite(cache: SpriteCache, winner: Color | null): Sprite {
  const { inks, stones } = cache.theme;
  return spriteOf(cache, `plaque ${winner}`, { x: -50, y: -50, width: 100, height: 100 }, (pen) => {
    fill(box(pen, PLAQUE, 16), winner === null ? inks.frame : stones[winner].face);
    stroke(pen, stones[WHITE].rim, 8);
    stroke(pen, inks.gold, 4);
    if (winner === null) return write(pen, scoreOf(winner), inks.caption, 28);
    drawAt(pen, 0, -16, 0.85, () => crown(pen, inks.gold, stones[BLACK].rim));
    write(pen, scoreOf(winner), inkOn(cache.theme, winner), 32, 0, 17);
  });
}
