import { offsetOf, STRIDE } from './bitmap.js';
import type { Rect } from './layout.js';

// zlib cannot join parts of rows. This writes its format (RFC 1950 and 1951) with one Huffman code for every
// picture, so that they can be joined, and each part of a board is compressed once for all the pictures that hold it.

/** Up to 24 bits, the first of them lowest, with their number in the top byte. */
type Bits = number;

/** A rectangle of a bitmap, compressed without reference to anything outside it. */
export interface Tile {
  /** `Bits`, of which the last of each row has `ENDS_ROW` set. */
  readonly words: Int32Array;
  readonly height: number;
  /** What it adds to the two sums of the picture's checksum. */
  readonly sum: number;
  readonly weightedSum: number;
}

const WORD = 24;
const VALUE = (1 << WORD) - 1;
const ENDS_ROW = 1 << 31;
const ADLER_BASE = 65521;
const SHORTEST_COPY = 3;
const LONGEST_COPY = 257;
/** Pixels are copied from the one before them, or from the row above. */
const SOURCES = [{ right: -1, distance: 1 }, ...[0, -1, 1].map((right) => ({ right, distance: STRIDE - right }))];

const bitsOf = (value: number, count: number): Bits => value | (count << WORD);
const countOf = (bits: Bits): number => (bits >> WORD) & 31;
const joined = (first: Bits, second: Bits): Bits => first + (second & ~VALUE) + ((second & VALUE) << countOf(first));

function highestFirst(value: number, count: number): Bits {
  return bitsOf(Number.parseInt([...value.toString(2).padStart(count, '0')].reverse().join(''), 2), count);
}

/** The Huffman code whose symbols have these numbers of bits. */
function huffmanCode(lengths: readonly number[]): Bits[] {
  return lengths.map((length, symbol) => {
    const before = lengths.filter((other, at) => other > 0 && (other < length || (other === length && at < symbol)));
    return highestFirst(
      before.reduce((total, other) => total + 2 ** (length - other), 0),
      length,
    );
  });
}

const repeated = (count: number, value: number): number[] => Array<number>(count).fill(value);

/** A palette begins with its plain inks, which are the commonest pixels. The end and the lengths follow the pixels. */
const SYMBOL_LENGTHS = [...repeated(16, 6), ...repeated(24, 8), ...repeated(216, 9), ...repeated(30, 7)];
/** Only two ranges of distances are used: 1, and 513 to 768. */
const DISTANCE_LENGTHS = [1, ...repeated(17, 0), 1];
const SYMBOLS = huffmanCode(SYMBOL_LENGTHS);
const DISTANCES = huffmanCode(DISTANCE_LENGTHS);

/** A length or a distance is a symbol for its first few binary digits, and then the rest of them. */
function rangeCode(amount: number, digits: number, codeOf: (symbol: number) => Bits): Bits {
  const rest = Math.max(0, 32 - Math.clz32(amount) - digits);
  return joined(codeOf((rest << (digits - 1)) + (amount >> rest)), bitsOf(amount % 2 ** rest, rest));
}

const LENGTH_CODES = Int32Array.from({ length: LONGEST_COPY - SHORTEST_COPY + 1 }, (_, extra) =>
  rangeCode(extra, 3, (symbol) => SYMBOLS[257 + symbol]),
);
const SOURCE_CODES = SOURCES.map(({ distance }) => rangeCode(distance - 1, 2, (symbol) => DISTANCES[symbol]));

/** zlib's header, and that of the one block, which spells out the two codes at four bits a symbol. */
const OPENING = tileOf([
  bitsOf(0x0178, 16),
  bitsOf(0b101, 3),
  bitsOf(SYMBOL_LENGTHS.length - 257, 5),
  bitsOf(DISTANCE_LENGTHS.length - 1, 5),
  bitsOf(15, 4),
  ...[...repeated(3, 0), ...repeated(16, 4)].map((length) => bitsOf(length, 3)),
  ...[...SYMBOL_LENGTHS, ...DISTANCE_LENGTHS].map((length) => highestFirst(length, 4)),
]);
const CLOSING = tileOf([SYMBOLS[256]]);

function tileOf(words: readonly Bits[]): Tile {
  return { words: Int32Array.of(...words, ENDS_ROW), height: 1, sum: 0, weightedSum: 0 };
}

/** A tile at the left edge includes the byte that begins each row. */
export function deflateTile(pixels: Uint8Array, { x, y, width, height }: Rect): Tile {
  const words: Bits[] = [];
  let [sum, weightedSum] = [0, 0];
  for (let row = 0; row < height; row++) {
    const [start, end] = [offsetOf(x === 0 ? -1 : x, y + row), offsetOf(x + width, y + row)];
    deflateRow(words, pixels, start, end, row === 0 ? 1 : SOURCES.length);
    let [inRow, weightedInRow] = [0, 0];
    for (let at = start; at < end; at++) {
      inRow += pixels[at];
      weightedInRow += inRow;
    }
    sum += inRow;
    weightedSum += weightedInRow + inRow * (pixels.length - end);
  }
  return { words: Int32Array.from(words), height, sum, weightedSum };
}

function deflateRow(words: Bits[], pixels: Uint8Array, start: number, end: number, sources: number): void {
  let word: Bits = 0;
  const add = (bits: Bits): void => {
    const fits = countOf(word) + countOf(bits) <= WORD;
    if (!fits) words.push(word);
    word = fits ? joined(word, bits) : bits;
  };
  for (let at = start; at < end; ) {
    let [best, bestLength, bestGain] = [-1, 1, 0];
    for (let source = 0; source < sources; source++) {
      const { right, distance } = SOURCES[source];
      const most = at + right < start ? 0 : Math.min(LONGEST_COPY, end - at - Math.max(0, right));
      let length = 0;
      while (length < most && pixels[at + length] === pixels[at + length - distance]) length++;
      const gain = 8 * length - countOf(SOURCE_CODES[source]);
      if (length < SHORTEST_COPY || gain <= bestGain) continue;
      best = source;
      bestLength = length;
      bestGain = gain;
    }
    if (best < 0) add(SYMBOLS[pixels[at]]);
    else {
      add(LENGTH_CODES[bestLength - SHORTEST_COPY]);
      add(SOURCE_CODES[best]);
    }
    at += bestLength;
  }
  words.push(word | ENDS_ROW);
}

/** The zlib stream of a bitmap, from its tiles, row by row. It is written over the start of `room`. */
export function joinTiles(bands: readonly (readonly Tile[])[], bitmapLength: number, room: Buffer): Buffer {
  const view = new DataView(room.buffer, room.byteOffset, room.length);
  let [sum, weightedSum] = [1, bitmapLength];
  let written = 0;
  for (const band of [[OPENING], ...bands, [CLOSING]]) {
    written = writeBand(view, written, band);
    for (const tile of band) {
      sum += tile.sum;
      weightedSum += tile.weightedSum;
    }
  }
  const end = Math.ceil(written / 8);
  view.setUint16(end, weightedSum % ADLER_BASE);
  view.setUint16(end + 2, sum % ADLER_BASE);
  return room.subarray(0, end + 4);
}

/** Writes after this many bits, and gives the new number. */
function writeBand(view: DataView, after: number, band: readonly Tile[]): number {
  const read = band.map(() => 0);
  let at = after >> 3;
  let count = after & 7;
  let pending = view.getUint8(at) & ((1 << count) - 1);
  for (let row = 0; row < band[0].height; row++) {
    for (let column = 0; column < band.length; column++) {
      const { words } = band[column];
      let next = read[column];
      for (let word = 0; word >= 0; ) {
        word = words[next++];
        pending |= (word & VALUE) << count;
        view.setInt32(at, pending, true);
        count += countOf(word);
        at += count >> 3;
        pending >>= count & ~7;
        count &= 7;
      }
      read[column] = next;
    }
  }
  return 8 * at + count;
}
