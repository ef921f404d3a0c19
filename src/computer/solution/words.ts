import { count } from '../../engine/bits.js';
import { INNER_SLOTS } from './rows.js';

const INNER_PATTERNS = Int32Array.of(0xaaaaaaaa, 0xcccccccc, 0xf0f0f0f0, 0xff00ff00, 0xffff0000);

// A piece in a slot adds its stride to a word's number, and its shift to a bit's. One of the two is zero.

export function strideOf(slot: number): number {
  return (1 << slot) >> INNER_SLOTS;
}

export function shiftOf(slot: number): number {
  return (1 << slot) & 31;
}

/** The bits that have a piece in the slot, in a word whose number includes the slot's stride. */
export function patternOf(slot: number): number {
  return slot < INNER_SLOTS ? INNER_PATTERNS[slot] : -1;
}

/** All ones if the word's number includes these strides, else zero. A branch here could not be predicted. */
export function includes(word: number, strides: number): number {
  return ((~word & strides) - 1) >> 31;
}

/** 1 or 0, without a branch. */
export function isAny(bits: number): number {
  return (bits | (0 - bits)) >>> 31;
}

/** By the number of pieces in a word's number: its bits that bring them to between `fewest` and `most`. */
export function countMasks(fewest: number, most: number): Int32Array {
  return Int32Array.from({ length: 32 }, (_, outer) => {
    let mask = 0;
    for (let at = 0; at < 32; at++) if (outer + count(at) >= fewest && outer + count(at) <= most) mask |= 1 << at;
    return mask;
  });
}
