import { type Rect, type Spot, WIDTH } from './layout.js';
import { applyTint, indexOf, OPAQUE, type Palette, tintOf } from './palette.js';
import { type Drawing, paint } from './pen.js';

/** Each row starts with a zero, PNG's code for no filter, so that a bitmap is deflated as it stands. */
export const STRIDE = 1 + WIDTH;

export function offsetOf(x: number, y: number): number {
  return y * STRIDE + 1 + x;
}

/** A picture as palette indices. */
export interface Bitmap {
  readonly palette: Palette;
  readonly pixels: Uint8Array;
}

/** A drawing made ready for stamping. Offsets count a bitmap's pixels from the drawing's origin. */
export interface Sprite {
  /** Tells it from every other sprite. */
  readonly id: number;
  /** All that it paints, from its origin. */
  readonly bounds: Rect;
  /** Offset and length of each run of opaque pixels. */
  readonly runs: Int32Array;
  /** The palette indices of all the runs. */
  readonly solid: DataView;
  /** Offset, then tint, of each pixel that lets the picture beneath show through. */
  readonly edges: Int32Array;
}

function colorAt(rgba: Uint8ClampedArray, pixel: number): number {
  return (rgba[4 * pixel] << 16) | (rgba[4 * pixel + 1] << 8) | rgba[4 * pixel + 2];
}

/** The drawing must cover the whole picture. */
export function makeBitmap(palette: Palette, height: number, draw: Drawing): Bitmap {
  const rgba = paint({ x: 0, y: 0, width: WIDTH, height }, draw);
  const pixels = new Uint8Array(STRIDE * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < WIDTH; x++) pixels[offsetOf(x, y)] = indexOf(palette, colorAt(rgba, y * WIDTH + x));
  }
  return { palette, pixels };
}

let spritesMade = 0;

export function makeSprite(palette: Palette, area: Rect, draw: Drawing): Sprite {
  const rgba = paint(area, draw);
  const runs: number[] = [];
  const solid: number[] = [];
  const edges: number[] = [];
  let runEnd = Number.NaN;
  let [left, top, right, bottom] = [area.x + area.width, area.y + area.height, area.x, area.y];
  for (let pixel = 0; 4 * pixel < rgba.length; pixel++) {
    const opacity = Math.round((OPAQUE * rgba[4 * pixel + 3]) / 255);
    if (opacity === 0) continue;
    const index = indexOf(palette, colorAt(rgba, pixel));
    const [x, y] = [area.x + (pixel % area.width), area.y + Math.floor(pixel / area.width)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), y + 1];
    const offset = y * STRIDE + x;
    if (opacity < OPAQUE) {
      edges.push(offset, tintOf(index, opacity));
      continue;
    }
    if (offset !== runEnd) runs.push(offset, 0);
    runs[runs.length - 1]++;
    runEnd = offset + 1;
    solid.push(index);
  }
  return {
    id: spritesMade++,
    bounds: { x: left, y: top, width: right - left, height: bottom - top },
    runs: Int32Array.from(runs),
    solid: new DataView(Uint8Array.from(solid).buffer),
    edges: Int32Array.from(edges),
  };
}

export interface Stamp {
  readonly sprite: Sprite;
  readonly spot: Spot;
}

/** Draws the sprite with its origin on the spot. All of it must fall inside the picture. */
export function stamp({ palette, pixels }: Bitmap, { sprite: { runs, solid, edges }, spot }: Stamp): void {
  const origin = offsetOf(spot.x, spot.y);
  const target = new DataView(pixels.buffer);
  let read = 0;
  for (let run = 0; run < runs.length; run += 2) {
    let at = origin + runs[run];
    const end = at + runs[run + 1];
    // Runs are too short to repay a call of `set`.
    for (; at + 4 <= end; at += 4, read += 4) target.setInt32(at, solid.getInt32(read, true), true);
    for (; at < end; at++, read++) pixels[at] = solid.getUint8(read);
  }
  for (let edge = 0; edge < edges.length; edge += 2) {
    const at = origin + edges[edge];
    pixels[at] = applyTint(palette, edges[edge + 1], pixels[at]);
  }
}

/** Shrinks the picture into its own upper left quarter. */
export function halve({ palette, pixels }: Bitmap): void {
  const width = WIDTH / 2;
  for (let y = 0; 2 * y * STRIDE < pixels.length; y++) {
    for (let to = offsetOf(0, y), from = offsetOf(0, 2 * y), end = to + width; to < end; to++, from += 2) {
      const first = pixels[from];
      const second = pixels[from + STRIDE + 1];
      pixels[to] = first === second ? first : applyTint(palette, tintOf(first, OPAQUE / 2), second);
    }
  }
}
