import { LRUCache } from 'lru-cache';
import { STRIDE, type Stamp, stamp } from './bitmap.js';
import { deflateTile, joinTiles, type Tile } from './deflate.js';
import { HEIGHT, PANEL, type Rect, WIDTH } from './layout.js';
import { memo } from './memo.js';
import { makePng } from './png.js';
import type { SpriteCache } from './spriteCache.js';

/** The area around one point looks the same in a great many positions, so it is drawn and compressed once for all. */
const tiles = new LRUCache<string, Tile>({ maxSize: 8 * 2 ** 20, sizeCalculation: ({ words }) => words.byteLength });

/** A pixel takes nine bits at worst. */
const room = Buffer.alloc(2 * STRIDE * HEIGHT);

interface Area extends Rect {
  /** Tells it from every other area, of any board and theme. */
  readonly name: string;
}

let areasMade = 0;

/** The stretches from `start` to `end`, cut midway between the marks. */
function around(marks: readonly number[], start: number, end: number): [start: number, length: number][] {
  const sorted = [...new Set(marks)].sort((a, b) => a - b);
  const cuts = [start, ...sorted.slice(1).map((mark, before) => (mark + sorted[before]) >> 1), end];
  return cuts.slice(1).map((cut, before) => [cuts[before], cut - cuts[before]]);
}

/** Row by row: a tray, an area for each point, and the other tray. */
const areasOf = memo(({ spots }: SpriteCache): Area[][] => {
  const bottom = PANEL.y + PANEL.height;
  const ranks = around(
    spots.map(({ y }) => y),
    PANEL.y,
    bottom,
  );
  return [[0, PANEL.y], ...ranks, [bottom, HEIGHT - bottom]].map(([y, height]) => {
    const files = spots.filter((spot) => spot.y >= y && spot.y < y + height).map(({ x }) => x);
    return around(files, 0, WIDTH).map(([x, width]) => ({ x, y, width, height, name: String(areasMade++) }));
  });
});

function touches({ sprite: { bounds }, spot }: Stamp, area: Rect): boolean {
  const [x, y] = [spot.x + bounds.x - area.x, spot.y + bounds.y - area.y];
  return y < area.height && y + bounds.height > 0 && x < area.width && x + bounds.width > 0;
}

/** The backdrop with the stamps on it, as a PNG. `pixels` is drawn over. */
export function encodeInTiles(cache: SpriteCache, stamps: readonly Stamp[], pixels: Uint8Array): Buffer {
  const { palette, pixels: backdrop } = cache.backdrop;
  const tileAt = (area: Area): Tile => {
    const within = stamps.filter((each) => touches(each, area));
    let key = area.name;
    for (const { sprite, spot } of within) key += ` ${sprite.id},${spot.x},${spot.y}`;
    let tile = tiles.get(key);
    if (!tile) {
      pixels.set(backdrop.subarray(area.y * STRIDE, (area.y + area.height) * STRIDE), area.y * STRIDE);
      for (const each of within) stamp({ palette, pixels }, each);
      tile = deflateTile(pixels, area);
      tiles.set(key, tile);
    }
    return tile;
  };
  const bands = areasOf(cache).map((areas) => areas.map(tileAt));
  return makePng(palette, HEIGHT, joinTiles(bands, pixels.length, room));
}
