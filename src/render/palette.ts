import { memo } from './memo.js';
import type { Ink, Theme } from './themes.js';

/** No colour has this index, which leaves it for a GIF's unchanged pixels. */
export const UNUSED = 255;

/** Steps tried between two inks. */
const BLENDS = 12;

export interface Palette {
  /** 256 colours as `0xrrggbb`. */
  readonly colors: Int32Array;
  /** The nearest colour's index for each cell of a 64 × 64 × 64 cube, or `UNUSED` until asked for. */
  readonly nearest: Uint8Array;
}

function distance(a: number, b: number): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/** Lays one colour over another, with an opacity from 0 to 256. */
export function mix(under: number, over: number, opacity: number): number {
  const rest = 256 - opacity;
  const redBlue = (Math.imul(over & 0xff00ff, opacity) + Math.imul(under & 0xff00ff, rest)) & 0xff00ff00;
  const green = ((over & 0xff00) * opacity + (under & 0xff00) * rest) & 0xff0000;
  return (redBlue | green) >>> 8;
}

/** The theme's inks, then the blends of two inks that smooth edges need: always the one worst served so far. */
export const paletteOf = memo((theme: Theme): Palette => {
  const named: Ink[] = [theme.inks, ...theme.stones].flatMap(Object.values);
  const inks = [...new Set(named)].map((ink) => Number.parseInt(ink.slice(1), 16));
  const opacities = Array.from({ length: BLENDS - 1 }, (_, step) => Math.round((256 * (step + 1)) / BLENDS));
  const blends = Int32Array.from(
    inks.flatMap((a, index) => inks.slice(0, index).flatMap((b) => opacities.map((opacity) => mix(a, b, opacity)))),
  );
  const errors = new Int32Array(blends.length).fill(2 ** 30);
  const colors = new Int32Array(256);
  let worst = 0;
  for (let index = 0; index < UNUSED; index++) {
    colors[index] = index < inks.length ? inks[index] : blends[worst];
    worst = worstServed(blends, errors, colors[index]);
  }
  return { colors, nearest: new Uint8Array(64 ** 3).fill(UNUSED) };
});

/** Lowers the errors of the blends that a new colour serves better, and finds the largest that is left. */
function worstServed(blends: Int32Array, errors: Int32Array, added: number): number {
  let worst = 0;
  for (let index = 0; index < blends.length; index++) {
    errors[index] = Math.min(errors[index], distance(blends[index], added));
    if (errors[index] > errors[worst]) worst = index;
  }
  return worst;
}

export function indexOf({ colors, nearest }: Palette, color: number): number {
  const cell = ((color >> 6) & 0x3f000) | ((color >> 4) & 0xfc0) | ((color >> 2) & 0x3f);
  // The cell's centre stands for all of it, so that no picture depends on those drawn before.
  if (nearest[cell] === UNUSED) nearest[cell] = search(colors, (color & 0xfcfcfc) | 0x020202);
  return nearest[cell];
}

function search(colors: Int32Array, color: number): number {
  let best = 0;
  let least = 2 ** 30;
  for (let index = 0; index < UNUSED; index++) {
    const error = distance(colors[index], color);
    if (error < least) {
      least = error;
      best = index;
    }
  }
  return best;
}
