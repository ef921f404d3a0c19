import { makeBitmap } from './bitmap.js';
import { WIDTH } from './layout.js';
import { paletteOf } from './palette.js';
import { box, fill, type Pen } from './pen.js';
import { encodePng } from './png.js';
import { type Theme, type ThemeId, themeOf } from './themes.js';

/** A picture that is painted afresh each time, on the theme's frame. It is no higher than a board. */
export function renderSheet(id: ThemeId, height: number, draw: (pen: Pen, theme: Theme) => void): Buffer {
  const theme = themeOf(id);
  return encodePng(
    makeBitmap(paletteOf(theme), height, (pen) => {
      fill(box(pen, { x: 0, y: 0, width: WIDTH, height }, 0), theme.inks.frame);
      draw(pen, theme);
    }),
  );
}
