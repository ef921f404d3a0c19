import { LRUCache } from 'lru-cache';
import { STRIDE, type Stamp, stamp } from './bitmap.js';
import { HEIGHT, PANEL } from './layout.js';
import { memo } from './memo.js';
import { type Band, deflateBand, joinBands } from './png.js';
import type { SpriteCache } from './spriteCache.js';

/** A rank of the board looks the same in a great many positions, so it is drawn and compressed only once for all. */
const bands = new LRUCache<string, Band>({ maxSize: 12 * 2 ** 20, sizeCalculation: ({ deflated }) => deflated.length });

let boardsSeen = 0;

/** The rows at which a picture is cut: around the panel, and midway between its ranks. */
const cutsOf = memo(({ spots }: SpriteCache) => {
  const ranks = [...new Set(spots.map(({ y }) => y))].sort((a, b) => a - b);
  const between = ranks.slice(1).map((y, above) => (y + ranks[above]) >> 1);
  return { id: boardsSeen++, rows: [0, PANEL.y, ...between, PANEL.y + PANEL.height, HEIGHT] };
});

/** The backdrop with the stamps on it, as a PNG. `pixels` is drawn over. */
export function encodeInBands(cache: SpriteCache, stamps: readonly Stamp[], pixels: Uint8Array): Buffer {
  const { palette, pixels: backdrop } = cache.backdrop;
  const { id, rows } = cutsOf(cache);
  const bandAt = (top: number, bottom: number): Band => {
    const within = stamps.filter(({ sprite, spot }) => spot.y + sprite.top < bottom && spot.y + sprite.bottom >= top);
    const codes = [id, top];
    for (const { sprite, spot } of within) codes.push(sprite.id >>> 16, sprite.id, spot.x, spot.y);
    const key = String.fromCharCode(...codes);
    let band = bands.get(key);
    if (!band) {
      pixels.set(backdrop.subarray(top * STRIDE, bottom * STRIDE), top * STRIDE);
      for (const each of within) stamp({ palette, pixels }, each);
      band = deflateBand(pixels.subarray(top * STRIDE, bottom * STRIDE));
      bands.set(key, band);
    }
    return band;
  };
  return joinBands(
    palette,
    rows.slice(1).map((bottom, above) => bandAt(rows[above], bottom)),
  );
}
