import * as bitSets from '../../engine/bits.js';
import { NO_POINT, type PointSet } from '../../engine/bits.js';
import type { Row } from './row.js';
import { INNER_SLOTS, type Rows } from './rows.js';
import { SCRATCH, type WordList } from './scratch.js';
import * as words from './words.js';

// Constants of this module: see SCRATCH.
const scratch = SCRATCH;
const { isAny, patternOf, strideOf } = words;
const { bit, lowest } = bitSets;

/** Words are mapped by two tables, one for each half of their number. */
const HALF_TABLE = 1 << Math.ceil((NO_POINT - INNER_SLOTS) / 2);
const NONE = -1;

// A thread follows one link at a time, so all share these.
const targets = new Int32Array(NO_POINT);
const images = new Int32Array(NO_POINT);
const table = new Int32Array(2 * HALF_TABLE);
const places = new Int32Array(INNER_SLOTS);
const partStrides = new Int32Array(1 << INNER_SLOTS);
const partShifts = new Int32Array(1 << INNER_SLOTS);
const swapMasks = new Int32Array(INNER_SLOTS);
const swapShifts = new Int32Array(INNER_SLOTS);

/** The way from the row in hand to another, after the defender has moved a piece or lost one. */
export class Link {
  /** The other row. */
  row = 0;
  private defender: PointSet = 0;
  private symmetry = 0;
  private key = 0;

  constructor(
    private readonly rows: Rows,
    private readonly origin: Row,
  ) {}

  aim(defender: PointSet): void {
    this.defender = defender;
    this.symmetry = this.rows.symmetryOf(defender);
    this.key = this.rows.keyOf(defender, this.symmetry);
    this.row = this.rows.rowOf(this.key);
  }

  /**
   * Keeps the positions that lead to a set bit of the other row, which begins at `start`; with `flip` all ones, to a
   * clear bit. It also keeps those in which the attacker stands in the way.
   */
  keep(positions: WordList, plane: Int32Array, start: number, flip: number): void {
    const blocker = this.findTargets();
    const blockedStride = blocker === NONE ? 0 : strideOf(blocker);
    const blockedBits = blocker === NONE || blocker >= INNER_SLOTS ? 0 : patternOf(blocker);
    const outerSlots = this.origin.slotCount - INNER_SLOTS;
    for (let at = 0; at < outerSlots; at++) {
      images[at] = targets[INNER_SLOTS + at] === NONE ? 0 : 1 << targets[INNER_SLOTS + at];
    }
    const half = fillTable(outerSlots);
    const halfMask = (1 << half) - 1;

    // An inner slot that is an outer one over there doubles the words to read. It borrows an unused inner place.
    let used = 0;
    for (let slot = 0; slot < INNER_SLOTS; slot++) if (targets[slot] !== NONE) used |= (1 << targets[slot]) & 31;
    let partMask = -1;
    let parts = 1;
    for (let slot = 0; slot < INNER_SLOTS; slot++) {
      const target = targets[slot];
      places[slot] = target !== NONE && target < INNER_SLOTS ? target : lowest(~used);
      if (places[slot] === target) continue;
      used |= 1 << places[slot];
      partMask &= ~patternOf(places[slot]);
      if (target === NONE) continue;
      for (let part = 0; part < parts; part++) {
        partStrides[parts + part] = partStrides[part] + strideOf(target);
        partShifts[parts + part] = partShifts[part] + (1 << places[slot]);
      }
      parts *= 2;
    }
    const swaps = planSwaps();

    let end = positions.start;
    for (let at = end, last = positions.end; at < last; at += 2) {
      const word = scratch[at];
      let left = scratch[at + 1];
      if ((word & blockedStride) === 0) {
        const column = table[word & halfMask] | table[HALF_TABLE + (word >> half)];
        const first = (start + (column >> 5)) | 0;
        let found = (plane[first] >> column) & partMask;
        for (let part = 1; part < parts; part++) {
          found |= ((plane[(first + partStrides[part]) | 0] >> column) & partMask) << partShifts[part];
        }
        for (let swap = 0; swap < swaps; swap++) {
          const shift = swapShifts[swap];
          const differing = (found ^ (found >> shift)) & swapMasks[swap];
          found ^= differing ^ (differing << shift);
        }
        left &= (found ^ flip) | blockedBits;
      }
      scratch[end] = word;
      scratch[end + 1] = left;
      end = (end + (isAny(left) << 1)) | 0;
    }
    positions.end = end;
  }

  /** Marks the words that read any of the other row's changed words. Both are bitmaps, and `changed` has `size` words. */
  markReaders(changed: Int32Array, start: number, size: number, marks: Int32Array): void {
    this.findTargets();
    const { slotCount } = this.origin;
    // A word with a piece on the point that the defender left is read by none, and maps below zero.
    images.fill(1 << 31);
    let spread = 0;
    for (let slot = 0; slot < slotCount; slot++) {
      if (targets[slot] >= INNER_SLOTS) images[targets[slot] - INNER_SLOTS] = strideOf(slot);
      else if (targets[slot] !== NONE) spread |= strideOf(slot);
    }
    const half = fillTable(slotCount - INNER_SLOTS);
    const halfMask = (1 << half) - 1;
    const spreadWords = spread >> 5;
    let spreadBits = 1;
    for (let rest = spread & 31; rest !== 0; rest &= rest - 1) spreadBits |= spreadBits << (rest & -rest);

    for (let at = 0; at < size; at++) {
      for (let rest = changed[start + at]; rest !== 0; rest &= rest - 1) {
        const word = (at << 5) | lowest(rest);
        const reader = table[word & halfMask] | table[HALF_TABLE + (word >> half)];
        if (reader < 0) continue;
        for (let more = spreadWords; ; more = (more - 1) & spreadWords) {
          marks[(reader >> 5) | more] |= spreadBits << reader;
          if (more === 0) break;
        }
      }
    }
  }

  /** Notes which slot each of ours is over there. Returns the one that the defender now holds, if any. */
  private findTargets(): number {
    const { points, slotCount } = this.origin;
    let blocker = NONE;
    for (let slot = 0; slot < slotCount; slot++) {
      if (this.defender & bit(points[slot])) blocker = slot;
      targets[slot] = blocker === slot ? NONE : this.rows.slotOf(points[slot], this.key, this.symmetry);
    }
    return blocker;
  }
}

/** Tables the union of `images` for every number of so many digits. Returns how many digits the first half has. */
function fillTable(digits: number): number {
  const half = digits >> 1;
  for (let digit = 0; digit < digits; digit++) {
    const start = digit < half ? 0 : HALF_TABLE;
    const size = 1 << (digit < half ? digit : digit - half);
    const image = images[digit];
    for (let at = start; at < start + size; at++) table[at + size] = table[at] | image;
  }
  return half;
}

/** Lists the exchanges of two inner slots that bring each from its place to its own. Returns their number. */
function planSwaps(): number {
  let swaps = 0;
  for (let slot = 0; slot < INNER_SLOTS; slot++) {
    const place = places[slot];
    if (place === slot) continue;
    swapMasks[swaps] = patternOf(slot) & ~patternOf(place);
    swapShifts[swaps++] = (1 << place) - (1 << slot);
    for (let other = slot + 1; other < INNER_SLOTS; other++) if (places[other] === slot) places[other] = place;
  }
  return swaps;
}
