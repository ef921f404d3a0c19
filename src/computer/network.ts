import { readFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import type { Position } from '../engine/position.js';
import { FEATURE_COUNT, findFeatures, PHASE_COUNT, PHASE_SIZE, TALLIES } from './evaluate.js';
import { PATTERN_COUNT } from './patterns.js';
import { numberSquarePairs, type Rings, ringsOf } from './rings.js';
import { MAX_ESTIMATE } from './score.js';
import { SOLVED_RULES } from './solution/solved.js';
import { shareWeights } from './weights.js';

/**
 * An evaluation of `nine` with flying, learned from the solution. Each of a position's features picks a
 * row of `UNITS` numbers. The rows are added up, the sums below zero dropped, and the rest weighed by the phase.
 */
export interface Network {
  /** A byte for each number, with `ZERO` added, read four at a time. */
  readonly rows: Int32Array;
  /** For each phase, what each unit is worth, in `OUTPUT_SCALE`ths of a point. */
  readonly outputs: Int16Array;
}

export const UNITS = 32;
export const ZERO = 128;
export const OUTPUT_SCALE = 1024;
export const NETWORK_FILE = new URL('../../assets/weights/nine-exact.br', import.meta.url);

const WORDS = UNITS / 4;
/** Those of `evaluate`, and each side's pieces and the empty points on the middle square with each of the others. */
export const INPUTS = FEATURE_COUNT + 6;
/** By phase, which set of patterns it uses: placing, sliding or flying. */
const SETS = [0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2];
export const TALLY_ROWS = PHASE_SIZE - PATTERN_COUNT;
const { slots, slotCount } = shareWeights();
const { numbers: pairs, count: PAIR_ROWS } = numberSquarePairs();
const PATTERN_ROWS = slotCount - TALLY_ROWS;
const SET_ROWS = PATTERN_ROWS + 3 * PAIR_ROWS;
export const ROW_COUNT = PHASE_COUNT * TALLY_ROWS + (1 + Math.max(...SETS)) * SET_ROWS;
const SET_STARTS = Int32Array.from(SETS, (set) => PHASE_COUNT * TALLY_ROWS + set * SET_ROWS);

function findPairs(set: Rings, start: number, out: Int32Array, at: number): void {
  out[at] = start + pairs[set & 0xffff];
  out[at + 1] = start + pairs[(set & 0xff00) | (set >> 16)];
}

/** Writes which rows apply, and returns the plain score that they correct. */
export function findRows(position: Position, out: Int32Array): number {
  const plain = findFeatures(SOLVED_RULES, position, out);
  const phase = (out[0] / PHASE_SIZE) | 0;
  const base = phase * PHASE_SIZE;
  const start = SET_STARTS[phase];
  for (let at = 0; at < TALLIES; at++) out[at] += phase * TALLY_ROWS - base - PATTERN_COUNT;
  for (let at = TALLIES; at < FEATURE_COUNT; at++) out[at] = start + slots[out[at] - base];
  const own = ringsOf(position.own);
  const foe = ringsOf(position.foe);
  findPairs(own, start + PATTERN_ROWS, out, FEATURE_COUNT);
  findPairs(foe, start + PATTERN_ROWS + PAIR_ROWS, out, FEATURE_COUNT + 2);
  findPairs(0xffffff ^ own ^ foe, start + PATTERN_ROWS + 2 * PAIR_ROWS, out, FEATURE_COUNT + 4);
  return plain;
}

export function phaseOfRows(found: Int32Array): number {
  return (found[0] / TALLY_ROWS) | 0;
}

const found = new Int32Array(INPUTS);
const BYTES_APART = 0x00ff00ff;

/** What two units add, whose sums are the halves of one word. */
function weighPair(sums: number, outputs: Int16Array, at: number): number {
  const low = (sums & 0xffff) - INPUTS * ZERO;
  const high = (sums >>> 16) - INPUTS * ZERO;
  return (Math.imul(low & ~(low >> 31), outputs[at]) + Math.imul(high & ~(high >> 31), outputs[at + 2])) | 0;
}

/** How well the side to move stands, without looking ahead. */
export function evaluateByNetwork({ rows, outputs }: Network, position: Position): number {
  const plain = findRows(position, found);
  const first = UNITS * phaseOfRows(found);
  let sum = 0;
  for (let word = 0; word < WORDS; word += 2) {
    // Bytes are added two at a time, in the halves of a word, where they cannot overflow.
    let even = 0;
    let odd = 0;
    let nextEven = 0;
    let nextOdd = 0;
    for (let feature = 0; feature < INPUTS; feature++) {
      const at = Math.imul(found[feature], WORDS) + word;
      even = (even + (rows[at] & BYTES_APART)) | 0;
      odd = (odd + ((rows[at] >> 8) & BYTES_APART)) | 0;
      nextEven = (nextEven + (rows[at + 1] & BYTES_APART)) | 0;
      nextOdd = (nextOdd + ((rows[at + 1] >> 8) & BYTES_APART)) | 0;
    }
    const unit = first + 4 * word;
    sum += weighPair(even, outputs, unit) + weighPair(odd, outputs, unit + 1);
    sum += weighPair(nextEven, outputs, unit + 4) + weighPair(nextOdd, outputs, unit + 5);
  }
  return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, plain + ((sum / OUTPUT_SCALE) | 0)));
}

export function makeNetworkFile({ rows, outputs }: Network): Buffer {
  return brotliCompressSync(Buffer.concat([new Uint8Array(rows.buffer), new Uint8Array(outputs.buffer)]));
}

export function readNetworkFile(path: string | URL): Network {
  const { buffer } = new Uint8Array(brotliDecompressSync(readFileSync(path)));
  return { rows: new Int32Array(buffer, 0, ROW_COUNT * WORDS), outputs: new Int16Array(buffer, ROW_COUNT * UNITS) };
}

let loaded: Network | undefined;

export function shippedNetwork(): Network {
  loaded ??= readNetworkFile(NETWORK_FILE);
  return loaded;
}
