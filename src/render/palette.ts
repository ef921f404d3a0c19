import { memo } from './memo.js';
import type { Ink, Theme } from './themes.js';

/** No colour has this index, which leaves it for a GIF's unchanged pixels. */
export const UNUSED = 255;

/** Opacity runs from 0 to this. So few steps still look smooth, and give longer runs to compress. */
export const OPAQUE = 8;

export interface Palette {
  /** 256 colours as `0xrrggbb`. */
  readonly colors: Int32Array;
  /** The nearest colour's index for each cell of a 64 × 64 × 64 cube, or `UNUSED` until asked for. */
  readonly nearest: Uint8Array;
  /** The same for each tint over each colour. */
  readonly tinted: Uint8Array;
}

function distance(a: number, b: number): number {
  const red = (a >> 16) - (b >> 16);
  const green = ((a >> 8) & 255) - ((b >> 8) & 255);
  const blue = (a & 255) - (b & 255);
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

function mix(under: number, over: number, opacity: number): number {
  const channel = (shift: number): number =>
    Math.round((((over >> shift) & 255) * opacity + ((under >> shift) & 255) * (OPAQUE - opacity)) / OPAQUE) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** The theme's inks, then the blends of two inks that smooth edges need: always the one worst served so far. */
export const paletteOf = memo((theme: Theme): Palette => {
  const named: Ink[] = [theme.inks, ...theme.stones].flatMap(Object.values);
  const inks = [...new Set(named)].map((ink) => Number.parseInt(ink.slice(1), 16));
  const opacities = Array.from({ length: OPAQUE - 1 }, (_, step) => step + 1);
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
  return { colors, nearest: new Uint8Array(64 ** 3).fill(UNUSED), tinted: new Uint8Array(OPAQUE << 16).fill(UNUSED) };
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

/** A colour's index together with an opacity below `OPAQUE`. */
export function tintOf(index: number, opacity: number): number {
  return (opacity << 16) | (index << 8);
}

/** The index that results from laying the tint over this one. */
export function applyTint(palette: Palette, tint: number, under: number): number {
  const { colors, tinted } = palette;
  if (tinted[tint | under] === UNUSED) {
    tinted[tint | under] = indexOf(palette, mix(colors[under], colors[(tint >> 8) & 255], tint >> 16));
  }
  return tinted[tint | under];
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
