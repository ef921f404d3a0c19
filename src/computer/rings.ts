import { makeSetMap, mapSet, type PointSet } from '../engine/bits.js';
import { rulesOf } from '../engine/variant.js';

/**
 * Points of the 24-point board with a byte for each square, clockwise from its top. In this order neighbours and
 * mills are a few shifts away, which the evaluation needs for its speed.
 */
export type Rings = number;

const ORDER = 'd7 g7 g4 g1 d1 a1 a4 a7 d6 f6 f4 f2 d2 b2 b4 b6 d5 e5 e4 e3 d3 c3 c4 c5'.split(' ');
const TO_RINGS = makeSetMap((point) => 1 << ORDER.indexOf(rulesOf('nine').board.names[point]));
const ALL = 0xffffff;
const MIDPOINTS = 0x555555;
const CORNERS = 0xaaaaaa;
const COUNTS = Uint8Array.from({ length: 4096 }, (_, bits) => bits.toString(2).replaceAll('0', '').length);

export function ringsOf(set: PointSet): Rings {
  return mapSet(TO_RINGS, set);
}

/** The points whose lines join the squares. */
export function spokesOf(diagonals: boolean): Rings {
  return diagonals ? ALL : MIDPOINTS;
}

export function neighboursOf(set: Rings, spokes: Rings): Rings {
  const along = ((set << 1) & 0xfefefe) | ((set >> 7) & 0x010101) | ((set >> 1) & 0x7f7f7f) | ((set << 7) & 0x808080);
  return along | (((set << 8) | (set >> 8)) & spokes);
}

function size(set: Rings): number {
  return COUNTS[set & 4095] + COUNTS[set >> 12];
}

/** 0, 1, or 2 for more. */
function few(set: Rings): number {
  return set === 0 ? 0 : set & (set - 1) ? 2 : 1;
}

/**
 * Six traits of one side, four bits each from the lowest: its pieces, the points that it can slide to, those that only
 * it can, its pieces that can slide, its open mills, and the mills that it can open or close unhindered.
 */
export function traitsOf(pieces: Rings, empty: Rings, nearEmpty: Rings, nearEnemy: Rings, spokes: Rings): number {
  const behind = ((pieces << 1) & 0xfefefe) | ((pieces >> 7) & 0x010101);
  const ahead = ((pieces >> 1) & 0x7f7f7f) | ((pieces << 7) & 0x808080);
  const across = ((pieces << 8) | (pieces >> 8)) & spokes;
  // The points in line with two pieces, by where those stand.
  const between = behind & ahead & MIDPOINTS;
  const twoBehind = behind & (((behind << 1) & 0xfefefe) | ((behind >> 7) & 0x010101)) & CORNERS;
  const twoAhead = ahead & (((ahead >> 1) & 0x7f7f7f) | ((ahead << 7) & 0x808080)) & CORNERS;
  const twoAcross = ((pieces << 8) | (pieces >> 16)) & ((pieces << 16) | (pieces >> 8)) & spokes;
  const inLine = between | twoBehind | twoAhead | twoAcross;
  const closable =
    ((between & across) |
      (twoBehind & (ahead | across)) |
      (twoAhead & (behind | across)) |
      (twoAcross & (ahead | behind))) &
    empty;
  const reach = (behind | ahead | across) & empty;
  const movers = pieces & nearEmpty;
  const threats = 3 * few(inLine & empty) + few(closable);
  const openers = movers & inLine;
  const unhindered = 4 * few(closable & ~nearEnemy) + (openers & ~nearEnemy ? 2 : 0) + (openers & nearEnemy ? 1 : 0);
  return (
    size(pieces) |
    (Math.min(15, size(reach)) << 4) |
    (Math.min(15, size(reach & ~nearEnemy)) << 8) |
    (size(movers) << 12) |
    (threats << 16) |
    (unhindered << 20)
  );
}

/** A square's byte after a mirror, if `symmetry` is 4 or more, and then that many quarter turns. */
function imageOf(square: number, symmetry: number): number {
  let image = 0;
  for (let at = 0; at < 8; at++) image |= ((square >> at) & 1) << (((symmetry & 4 ? -at : at) + 2 * symmetry) & 7);
  return image;
}

/** Numbers the sets of points on two neighbouring squares, giving mirror images one number. */
export function numberSquarePairs(): { numbers: Uint16Array; count: number } {
  const images = Array.from({ length: 8 }, (_, symmetry) =>
    Uint8Array.from({ length: 256 }, (_, square) => imageOf(square, symmetry)),
  );
  const numbers = new Uint16Array(1 << 16);
  let count = 0;
  for (let pair = 0; pair < numbers.length; pair++) {
    let least = pair;
    for (const image of images) least = Math.min(least, image[pair & 255] | (image[pair >> 8] << 8));
    numbers[pair] = least < pair ? numbers[least] : count++;
  }
  return { numbers, count };
}
