import { NO_POINT } from '../../engine/bits.js';
import { INNER_SLOTS } from './rows.js';

const LONGEST_ROW = 1 << (NO_POINT - INNER_SLOTS);
const LISTS = 5;

/**
 * All of a thread's work in hand: first a whole row of the wins just found, then the lists.
 *
 * V8 compiles an array or a function into a loop only if it is a constant of that module, neither imported nor
 * exported, and the loop is then twice as fast. So there is one array, and its users give it a name of their own.
 */
export const SCRATCH = new Int32Array((1 + 2 * LISTS) * LONGEST_ROW);

/** Some positions of a row, as pairs in `SCRATCH`: the number of a word that holds any, and their bits. */
export interface WordList {
  readonly start: number;
  end: number;
}

export const [POSITIONS, LIFTED, FLYING, MILLED, UNPROVEN]: WordList[] = Array.from({ length: LISTS }, (_, list) => {
  const start = (1 + 2 * list) * LONGEST_ROW;
  return { start, end: start };
});
