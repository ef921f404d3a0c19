import type { Board } from '../engine/board.js';
import { drawBackdrop } from './backdrop.js';
import { type Bitmap, makeBitmap, makeSprite, type Sprite } from './bitmap.js';
import { HEIGHT, type Layout, layoutOf, type Rect } from './layout.js';
import { memo } from './memo.js';
import { paletteOf } from './palette.js';
import type { Drawing } from './pen.js';
import { type Theme, type ThemeId, themeOf } from './themes.js';

/** The parts from which one board's pictures in one theme are put together. */
export interface SpriteCache extends Layout {
  readonly theme: Theme;
  readonly backdrop: Bitmap;
  readonly sprites: Map<string, Sprite>;
}

export const spriteCacheOf = memo((id: ThemeId) =>
  memo((board: Board): SpriteCache => {
    const theme = themeOf(id);
    const backdrop = makeBitmap(paletteOf(theme), HEIGHT, (pen) => drawBackdrop(pen, theme, board));
    return { ...layoutOf(board), theme, backdrop, sprites: new Map() };
  }),
);

/** Draws a sprite on first use. Its name must tell it from every other drawing, and come from a finite set. */
export function spriteOf(cache: SpriteCache, name: string, area: Rect, draw: Drawing): Sprite {
  let sprite = cache.sprites.get(name);
  if (!sprite) {
    sprite = makeSprite(cache.backdrop.palette, area, draw);
    cache.sprites.set(name, sprite);
  }
  return sprite;
}
