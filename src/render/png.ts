import { createCanvas, createImageData } from 'canvas';
import type { Bitmap } from './bitmap.js';
import { WIDTH } from './layout.js';
import { memo } from './memo.js';
import type { Palette } from './palette.js';

/** canvas 4 leaves its own constant undefined. */
const PNG_FILTER_NONE = 8;

const penOf = memo((height: number) => createCanvas(WIDTH, height).getContext('2d', { pixelFormat: 'A8' }));

const rgbaOf = memo(({ colors }: Palette) =>
  Uint8ClampedArray.from([...colors].flatMap((color) => [color >> 16, (color >> 8) & 255, color & 255, 255])),
);

export function encodePng({ palette, pixels }: Bitmap): Buffer {
  const height = pixels.length / WIDTH;
  const pen = penOf(height);
  pen.putImageData(createImageData(new Uint8ClampedArray(pixels.buffer), WIDTH, height), 0, 0);
  return pen.canvas.toBuffer('image/png', { palette: rgbaOf(palette), filters: PNG_FILTER_NONE, compressionLevel: 2 });
}
