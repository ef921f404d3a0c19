import { BLACK, COLORS, type Color, handOf, materialOf, opposite, type Position, WHITE } from '../engine/position.js';
import { type Bitmap, type Sprite, stamp } from './bitmap.js';
import { type Kit, spriteOf } from './kit.js';
import { CENTRE, PANEL, type Rect, TRAY_CORNER, TRAYS } from './layout.js';
import { box, circle, drawAt, fill, type Pen, path, stroke, write } from './pen.js';
import { cross, crown, figure, inkOn, PIECE_RADIUS, piece } from './shapes.js';

type Standing = 'toMove' | 'waiting' | 'won' | 'drew';

const { width: TRAY_WIDTH, height: TRAY_HEIGHT } = TRAYS[WHITE];
const TRAY: Rect = { x: 0, y: 0, width: TRAY_WIDTH, height: TRAY_HEIGHT };
const TRAY_AREA: Rect = { x: -PANEL.x, y: -4, width: PANEL.x + TRAY_WIDTH + 4, height: TRAY_HEIGHT + 8 };
const MIDDLE = TRAY_HEIGHT / 2;
const TAB: Rect = { x: 6, y: 6, width: 50, height: TRAY_HEIGHT - 12 };
const PLAQUE: Rect = { x: -44, y: -40, width: 88, height: 80 };

/** Each side's tray: whether it is to move or has won, its pieces in hand, and those that it has taken. */
export function stampTrays(
  bitmap: Bitmap,
  kit: Kit,
  pieces: number,
  position: Position,
  turn: Color | undefined,
  winner?: Color | null,
): void {
  for (const color of COLORS) {
    const taken = pieces - materialOf(position, opposite(color));
    stamp(bitmap, traySprite(kit, color, standingOf(color, turn, winner)), TRAYS[color]);
    stamp(bitmap, handSprite(kit, color, handOf(position, color)), TRAYS[color]);
    stamp(bitmap, takenSprite(kit, opposite(color), taken), TRAYS[color]);
  }
  if (winner === undefined) return;
  if (kit.hasFreeCentre) stamp(bitmap, plaqueSprite(kit, winner), CENTRE);
  else stamp(bitmap, scoreSprite(kit, winner), TRAYS[winner ?? WHITE]);
}

function standingOf(color: Color, turn: Color | undefined, winner?: Color | null): Standing {
  if (winner === undefined) return color === turn ? 'toMove' : 'waiting';
  if (winner === null) return 'drew';
  return color === winner ? 'won' : 'waiting';
}

function traySprite(kit: Kit, color: Color, standing: Standing): Sprite {
  const { inks, stones } = kit.theme;
  return spriteOf(kit, `tray ${color} ${standing}`, TRAY_AREA, (pen) => {
    const lit = standing === 'toMove' || standing === 'won';
    if (lit) stroke(box(pen, TRAY, TRAY_CORNER), inks.gold, 4);
    if (standing === 'toMove') {
      stroke(path(pen, [-29, MIDDLE - 13, -12, MIDDLE, -29, MIDDLE + 13, -29, MIDDLE - 13]), stones[WHITE].rim, 8);
      fill(pen, inks.gold);
      stroke(pen, inks.gold, 4);
    }
    fill(box(pen, TAB, 10), inks.board);
    drawAt(pen, TAB.x + TAB.width / 2, MIDDLE, 1, () => drawStanding(pen, kit, color, standing));
  });
}

function drawStanding(pen: Pen, { theme }: Kit, color: Color, standing: Standing): void {
  if (standing === 'won') crown(pen, theme.inks.gold, theme.stones[BLACK].rim);
  else if (standing === 'drew') write(pen, '½', theme.inks.choice, 30);
  else figure(pen, theme.stones[color]);
}

/** A gap round each piece keeps a stack of dark ones from reading as one shape. */
function stackedPiece(pen: Pen, { theme }: Kit, color: Color, hollowed: boolean): void {
  fill(circle(pen, PIECE_RADIUS + 5), theme.inks.tray);
  piece(pen, theme, color, hollowed);
}

function handSprite(kit: Kit, color: Color, count: number): Sprite {
  return spriteOf(kit, `hand ${color} ${count}`, TRAY, (pen) => {
    if (count === 0) return;
    write(pen, String(count), kit.theme.inks.caption, 28, 82, MIDDLE);
    for (let index = count - 1; index >= 0; index--) {
      drawAt(pen, 124 + 18 * index, MIDDLE, 0.6, () => stackedPiece(pen, kit, color, index === 0));
    }
  });
}

function takenSprite(kit: Kit, color: Color, count: number): Sprite {
  return spriteOf(kit, `taken ${color} ${count}`, TRAY, (pen) => {
    if (count === 0) return;
    const x = TRAY_WIDTH - 64;
    write(pen, String(count), kit.theme.inks.caption, 28, TRAY_WIDTH - 28, MIDDLE);
    for (let index = count - 1; index >= 0; index--) {
      drawAt(pen, x - 12 * index, MIDDLE, 0.5, () => stackedPiece(pen, kit, color, false));
    }
    drawAt(pen, x, MIDDLE - 1, 1, () => cross(pen, inkOn(kit.theme, color), 5, 3.5));
  });
}

function scoreOf(winner: Color | null): string {
  return winner === null ? '½–½' : ['1–0', '0–1'][winner];
}

/** For a board whose centre is a point, and has no room for the plaque. */
function scoreSprite(kit: Kit, winner: Color | null): Sprite {
  return spriteOf(kit, `score ${winner}`, TRAY, (pen) =>
    write(pen, scoreOf(winner), kit.theme.inks.caption, 38, TRAY_WIDTH / 2, MIDDLE),
  );
}

function plaqueSprite(kit: Kit, winner: Color | null): Sprite {
  const { inks, stones } = kit.theme;
  return spriteOf(kit, `plaque ${winner}`, { x: -50, y: -50, width: 100, height: 100 }, (pen) => {
    fill(box(pen, PLAQUE, 16), winner === null ? inks.frame : stones[winner].face);
    stroke(pen, stones[WHITE].rim, 8);
    stroke(pen, inks.gold, 4);
    if (winner === null) return write(pen, scoreOf(winner), inks.caption, 28);
    drawAt(pen, 0, -16, 0.85, () => crown(pen, inks.gold, stones[BLACK].rim));
    write(pen, scoreOf(winner), inkOn(kit.theme, winner), 32, 0, 17);
  });
}
