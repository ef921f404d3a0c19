import { constants, crc32, deflateSync } from 'node:zlib';
import { type Bitmap, STRIDE } from './bitmap.js';
import { WIDTH } from './layout.js';
import { memo } from './memo.js';
import type { Palette } from './palette.js';

// canvas writes indexed PNGs too, but cannot be asked for run-length deflation, which is much cheaper.
const DEFLATION = { strategy: constants.Z_RLE, chunkSize: 48 * 1024 };
const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const EIGHT_BIT_INDEXED = Buffer.of(8, 3, 0, 0, 0);

function uint32(value: number): Buffer {
  return Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);
}

function chunk(type: string, data: Buffer): Buffer[] {
  return [uint32(data.length), Buffer.from(type), data, uint32(crc32(data, crc32(type)))];
}

const paletteChunk = memo(({ colors }: Palette) =>
  chunk('PLTE', Buffer.from([...colors].flatMap((color) => [color >> 16, color >> 8, color]))),
);
const END = chunk('IEND', Buffer.alloc(0));

export function encodePng({ palette, pixels }: Bitmap): Buffer {
  return makePng(palette, pixels.length / STRIDE, deflateSync(pixels, DEFLATION));
}

export function makePng(palette: Palette, height: number, deflated: Buffer): Buffer {
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat([uint32(WIDTH), uint32(height), EIGHT_BIT_INDEXED])),
    ...paletteChunk(palette),
    ...chunk('IDAT', deflated),
    ...END,
  ]);
}
