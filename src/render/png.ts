import { constants, crc32, deflateRawSync, deflateSync } from 'node:zlib';
import { type Bitmap, STRIDE } from './bitmap.js';
import { WIDTH } from './layout.js';
import { memo } from './memo.js';
import type { Palette } from './palette.js';

// canvas writes indexed PNGs too, but cannot be asked for run-length deflation, which is much cheaper.
const DEFLATION = { strategy: constants.Z_RLE, chunkSize: 48 * 1024 };
/** Small buffers, since setting a stream up costs as much as deflating a band. */
const BAND_DEFLATION = { ...DEFLATION, finishFlush: constants.Z_SYNC_FLUSH, memLevel: 6, chunkSize: 4000 };
const ZLIB_HEADER = Buffer.of(0x78, 0x01);
const LAST_BLOCK = Buffer.of(0x03, 0x00);
const ADLER_BASE = 65521;
const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const EIGHT_BIT_INDEXED = Buffer.of(8, 3, 0, 0, 0);

function uint32(value: number): Buffer {
  return Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);
}

function chunk(type: string, ...parts: Uint8Array[]): Uint8Array[] {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return [
    uint32(length),
    Buffer.from(type),
    ...parts,
    uint32(parts.reduce((sum, part) => crc32(part, sum), crc32(type))),
  ];
}

const paletteChunk = memo(({ colors }: Palette) =>
  chunk('PLTE', Buffer.from([...colors].flatMap((color) => [color >> 16, color >> 8, color]))),
);
const END = chunk('IEND');

function assemble(palette: Palette, height: number, deflated: readonly Uint8Array[]): Buffer {
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', Buffer.concat([uint32(WIDTH), uint32(height), EIGHT_BIT_INDEXED])),
    ...paletteChunk(palette),
    ...chunk('IDAT', ...deflated),
    ...END,
  ]);
}

export function encodePng({ palette, pixels }: Bitmap): Buffer {
  return assemble(palette, pixels.length / STRIDE, [deflateSync(pixels, DEFLATION)]);
}

/** Some rows, deflated so that they can follow any others. */
export interface Band {
  readonly deflated: Uint8Array;
  readonly length: number;
  readonly adler: number;
}

/** Node has none, and a second zlib stream for the sake of its checksum costs more than this. */
function adler32(bytes: Uint8Array): number {
  let [sum, sumOfSums] = [1, 0];
  for (let at = 0; at < bytes.length; ) {
    // This many bytes cannot overflow 31 bits.
    for (const end = Math.min(at + 3800, bytes.length); at < end; at++) {
      sum = (sum + bytes[at]) | 0;
      sumOfSums = (sumOfSums + sum) | 0;
    }
    sum %= ADLER_BASE;
    sumOfSums %= ADLER_BASE;
  }
  return ((sumOfSums << 16) | sum) >>> 0;
}

export function deflateBand(rows: Uint8Array): Band {
  // A copy, so that keeping it does not keep zlib's whole buffer.
  return { deflated: new Uint8Array(deflateRawSync(rows, BAND_DEFLATION)), length: rows.length, adler: adler32(rows) };
}

export function joinBands(palette: Palette, bands: readonly Band[]): Buffer {
  let [sum, sumOfSums, total] = [1, 0, 0];
  for (const { adler, length } of bands) {
    sumOfSums = (sumOfSums + (adler >>> 16) + length * (sum + ADLER_BASE - 1)) % ADLER_BASE;
    sum = (sum + (adler & 0xffff) + ADLER_BASE - 1) % ADLER_BASE;
    total += length;
  }
  const parts = [ZLIB_HEADER, ...bands.map(({ deflated }) => deflated), LAST_BLOCK, uint32((sumOfSums << 16) | sum)];
  return assemble(palette, total / STRIDE, parts);
}
