import { has, type Point, setOf } from '../engine/bits.js';
import { symmetriesOf } from '../engine/symmetry.js';
import { rulesOf } from '../engine/variant.js';

/**
 * Regions of the 24-point board. Every way to fill one with pieces is a pattern with a weight of its own,
 * and the region's images under the board's symmetries share those weights.
 */
const SHAPES = [
  'a7 d7 g7 g4 g1 d1 a1 a4',
  'b6 d6 f6 f4 f2 d2 b2 b4',
  'a7 d7 g7 b6 d6 f6 c5 d5 e5',
  'a4 a7 d7 b4 b6 d6 c4 c5 d5',
  'd7 g4 d1 a4 d5 e4 d3 c4',
];

interface Shape {
  /** The number of its first pattern. */
  readonly offset: number;
  /** Its points under each symmetry. */
  readonly images: readonly (readonly Point[])[];
}

const { board } = rulesOf('nine');
const symmetries = symmetriesOf(board);
const shapes: Shape[] = [];
let patternCount = 0;
for (const drawing of SHAPES) {
  const points = drawing.split(' ').map((name) => board.names.indexOf(name));
  shapes.push({ offset: patternCount, images: symmetries.map((symmetry) => points.map((at) => symmetry.points[at])) });
  patternCount += 3 ** points.length;
}

const regions = shapes.flatMap(({ offset, images }) =>
  [...new Map(images.map((points) => [setOf(points), points])).values()].map((points) => ({ offset, points })),
);

export const PATTERN_COUNT = patternCount;
export const REGION_COUNT = regions.length;

// A pattern is a number in base 3 that fits 16 bits, so one addition builds those of two regions.
const PAIRS = REGION_COUNT / 2;

function pack(pair: number, read: (region: (typeof regions)[number]) => number): number {
  return read(regions[2 * pair]) | (read(regions[2 * pair + 1]) << 16);
}

const OFFSETS = Int32Array.from({ length: PAIRS }, (_, pair) => pack(pair, ({ offset }) => offset));

/** For each byte of a set of points, what it adds to each pair of patterns. */
const DIGITS = Int32Array.from({ length: 3 * 256 * PAIRS }, (_, index) => {
  const row = Math.floor(index / PAIRS);
  const set = (row & 255) << (8 * (row >> 8));
  return pack(index % PAIRS, ({ points }) => points.reduceRight((sum, at) => 3 * sum + Number(has(set, at)), 0));
});

/** Writes the pattern in each region, plus `base`, into `out` from `start`. */
export function findPatterns(own: number, foe: number, base: number, out: Int32Array, start: number): void {
  const ownLow = (own & 255) * PAIRS;
  const ownMiddle = (256 + ((own >> 8) & 255)) * PAIRS;
  const ownHigh = (512 + (own >> 16)) * PAIRS;
  const foeLow = (foe & 255) * PAIRS;
  const foeMiddle = (256 + ((foe >> 8) & 255)) * PAIRS;
  const foeHigh = (512 + (foe >> 16)) * PAIRS;
  for (let pair = 0; pair < PAIRS; pair++) {
    const ones = DIGITS[ownLow + pair] + DIGITS[ownMiddle + pair] + DIGITS[ownHigh + pair];
    const twos = DIGITS[foeLow + pair] + DIGITS[foeMiddle + pair] + DIGITS[foeHigh + pair];
    const both = (OFFSETS[pair] + ones + (twos << 1)) | 0;
    out[start + 2 * pair] = base + (both & 0xffff);
    out[start + 2 * pair + 1] = base + (both >>> 16);
  }
}

/** For each pattern, the lowest of those that are its mirror images within the same region. */
export function lowestTwins(): Int32Array {
  const twins = Int32Array.from({ length: PATTERN_COUNT }, (_, pattern) => pattern);
  for (const { offset, images } of shapes) {
    const [points] = images;
    for (const image of images.filter((other) => setOf(other) === setOf(points))) {
      const places = image.map((point) => 3 ** points.indexOf(point));
      for (let pattern = 0; pattern < 3 ** points.length; pattern++) {
        let twin = offset;
        for (let rest = pattern, at = 0; rest > 0; rest = Math.floor(rest / 3)) twin += (rest % 3) * places[at++];
        twins[offset + pattern] = Math.min(twins[offset + pattern], twin);
      }
    }
  }
  return twins;
}
