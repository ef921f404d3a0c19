import * as bitSets from '../../engine/bits.js';
import { SCRATCH, type WordList } from './scratch.js';
import * as words from './words.js';

// Constants of this module: see SCRATCH.
const scratch = SCRATCH;
const { isAny } = words;
const { count, lowest } = bitSets;

export function isEmpty({ start, end }: WordList): boolean {
  return end === start;
}

/** Lists the set bits of a row of `size` words. */
export function listRow(list: WordList, plane: Int32Array, start: number, size: number): void {
  let end = list.start;
  for (let word = 0; word < size; word++) end = add(end, word, plane[start + word]);
  list.end = end;
}

/** Lists every position with an allowed number of pieces. */
export function listCounts(list: WordList, counts: Int32Array, size: number): void {
  let end = list.start;
  for (let word = 0; word < size; word++) end = add(end, word, counts[count(word)]);
  list.end = end;
}

/** Lists the positions that have an allowed number of pieces, are in marked words, and are not yet in the row. */
export function listOpen(
  list: WordList,
  counts: Int32Array,
  marks: Int32Array,
  plane: Int32Array,
  start: number,
): void {
  let end = list.start;
  for (let at = 0; at < marks.length; at++) {
    for (let rest = marks[at]; rest !== 0; rest &= rest - 1) {
      const word = (at << 5) | lowest(rest);
      end = add(end, word, counts[count(word)] & ~plane[start + word]);
    }
  }
  list.end = end;
}

/** Lists those of the positions that have an allowed number of pieces. */
export function selectCounts(list: WordList, counts: Int32Array, positions: WordList): void {
  let end = list.start;
  for (let at = positions.start, last = positions.end; at < last; at += 2) {
    end = add(end, scratch[at], scratch[at + 1] & counts[count(scratch[at])]);
  }
  list.end = end;
}

export function copy(list: WordList, { start, end }: WordList): void {
  scratch.copyWithin(list.start, start, end);
  list.end = list.start + end - start;
}

/** Takes out some of a list's positions, which must be in the same order. */
export function subtract(list: WordList, part: WordList): void {
  let end = list.start;
  for (let at = end, last = list.end, next = part.start; at < last; at += 2) {
    const listed = next < part.end && scratch[next] === scratch[at];
    end = add(end, scratch[at], listed ? scratch[at + 1] & ~scratch[next + 1] : scratch[at + 1]);
    if (listed) next += 2;
  }
  list.end = end;
}

export function addToRow({ start: first, end }: WordList, plane: Int32Array, start: number): void {
  for (let at = first; at < end; at += 2) plane[start + scratch[at]] |= scratch[at + 1];
}

/** Moves the wins just found into a row, and marks the words that this changes. True if there are any. */
export function mergeFound(plane: Int32Array, start: number, marks: Int32Array): boolean {
  let any = 0;
  for (let at = 0; at < marks.length; at++) {
    let found = 0;
    for (let word = at << 5, end = word + 32; word < end; word++) found |= isAny(scratch[word]) << word;
    let mark = 0;
    for (; found !== 0; found &= found - 1) {
      const word = (at << 5) | lowest(found);
      const before = plane[start + word];
      plane[start + word] = before | scratch[word];
      mark |= isAny(scratch[word] & ~before) << word;
      scratch[word] = 0;
    }
    marks[at] = mark;
    any |= mark;
  }
  return any !== 0;
}

/** Makes the wins just found the whole of a row. */
export function moveFound(plane: Int32Array, start: number, size: number): void {
  plane.set(scratch.subarray(0, size), start);
  scratch.fill(0, 0, size);
}

/** Leaves out a word with no bits. Returns the list's new end. */
const add = (end: number, word: number, bits: number): number => {
  scratch[end] = word;
  scratch[end + 1] = bits;
  return (end + (isAny(bits) << 1)) | 0;
};
