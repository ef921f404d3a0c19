import { LRUCache } from 'lru-cache';
import { makeBitmap, makeSprite, type Sprite, stamp } from './bitmap.js';
import { WIDTH } from './layout.js';
import { paletteOf } from './palette.js';
import { box, fill, type Pen, write, writeWithin } from './pen.js';
import { encodePng } from './png.js';
import { type Ink, type Theme, type ThemeId, themeOf } from './themes.js';

/** Text that is centred on its spot or, if it is given `room`, starts there and is cut to fit. */
export interface Label {
  readonly text: string;
  readonly ink: Ink;
  readonly size: number;
  readonly x: number;
  readonly y: number;
  readonly room?: number;
}

/** Canvas is slow to set text, and a table is redrawn after each result with nearly the same. Names do not linger. */
const sprites = new LRUCache<string, Sprite>({ max: 1000, ttl: 60 * 60_000, ttlAutopurge: true });

function spriteFor(id: ThemeId, { text, ink, size, room }: Label): Sprite {
  const key = [id, ink, size, room, text].join(' ');
  let sprite = sprites.get(key);
  if (!sprite) {
    const width = room ?? 2 * size * text.length;
    const area = { x: room === undefined ? -width / 2 : 0, y: -size, width, height: 2 * size };
    sprite = makeSprite(paletteOf(themeOf(id)), area, (pen) =>
      room === undefined ? write(pen, text, ink, size) : writeWithin(pen, text, ink, size, room),
    );
    sprites.set(key, sprite);
  }
  return sprite;
}

/** A picture on the theme's frame, no higher than a board. Labels go on top of whatever is drawn. */
export function renderSheet(
  id: ThemeId,
  height: number,
  draw: (pen: Pen, theme: Theme, labels: Label[]) => void,
): Buffer {
  const theme = themeOf(id);
  const labels: Label[] = [];
  const bitmap = makeBitmap(paletteOf(theme), height, (pen) => {
    fill(box(pen, { x: 0, y: 0, width: WIDTH, height }, 0), theme.inks.frame);
    draw(pen, theme, labels);
  });
  for (const label of labels.filter(({ text }) => text !== '')) {
    stamp(bitmap, { sprite: spriteFor(id, label), spot: { x: Math.round(label.x), y: Math.round(label.y) } });
  }
  return encodePng(bitmap);
}
