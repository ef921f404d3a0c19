import { count, mapSet, type PointSet } from '../engine/bits.js';
import { millPoints } from '../engine/board.js';
import { emptyPoints } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/variant.js';
import { findPatterns, PATTERN_COUNT, REGION_COUNT } from './patterns.js';
import { neighboursOf, ringsOf, spokesOf, traitsOf } from './rings.js';
import { MAX_ESTIMATE } from './score.js';

/** One weight for each feature in each phase. */
export type Weights = Int16Array;

export const PLACING_PHASES = 8;
const SLIDING_PHASES = 6;
export const PHASE_COUNT = PLACING_PHASES + SLIDING_PHASES + 3;

// Besides the patterns there are tallies: pairs of four-bit counts, each pair with a weight of its own.
const TRAITS = 6;
export const TALLIES = TRAITS + 2;
export const PHASE_SIZE = PATTERN_COUNT + 256 * TALLIES;
export const FEATURE_COUNT = REGION_COUNT + TALLIES;

const PIECE = 100;
const ROOM = 10;
const OPEN_MILL = 20;

function phaseOf(rules: Rules, position: Position, ownCount: number, foeCount: number): number {
  const { ownHand, foeHand } = position;
  const hands = ownHand + foeHand;
  if (hands > 0) return 2 * (hands > 10 ? 0 : hands > 6 ? 1 : hands > 2 ? 2 : 3) + (ownHand > foeHand ? 1 : 0);
  const flyers = rules.flying ? (ownCount === 3 ? 1 : 0) + (foeCount === 3 ? 2 : 0) : 0;
  if (flyers > 0) return PLACING_PHASES + SLIDING_PHASES + flyers - 1;
  return PLACING_PHASES + (ownCount + foeCount > 12 ? 1 : 4) + Math.sign(ownCount - foeCount);
}

/** Writes which weights apply to a position on the 24-point board, and returns the plain score that they correct. */
export function findFeatures(rules: Rules, position: Position, out: Int32Array): number {
  const { ownHand, foeHand } = position;
  const own = ringsOf(position.own);
  const foe = ringsOf(position.foe);
  const empty = 0xffffff ^ own ^ foe;
  const spokes = spokesOf(rules.board.mills.length > 16);
  const nearEmpty = neighboursOf(empty, spokes);
  const ownTraits = traitsOf(own, empty, nearEmpty, neighboursOf(foe, spokes), spokes);
  const foeTraits = traitsOf(foe, empty, nearEmpty, neighboursOf(own, spokes), spokes);
  const ownCount = ownTraits & 15;
  const foeCount = foeTraits & 15;
  const lead = ownCount + ownHand - foeCount - foeHand;
  const standing = Math.max(0, Math.min(7, lead + 4)) + (rules.flying ? 0 : 8);
  const firsts = ownTraits | (ownHand << 24) | ((ownHand || ownCount) << 28);
  const seconds = foeTraits | (foeHand << 24) | (standing << 28);

  const base = PHASE_SIZE * phaseOf(rules, position, ownCount, foeCount);
  const tallies = base + PATTERN_COUNT;
  for (let tally = 0; tally < TALLIES; tally++) {
    out[tally] = tallies + ((tally << 8) | (((firsts >> (4 * tally)) & 15) << 4) | ((seconds >> (4 * tally)) & 15));
  }
  findPatterns(position.own, position.foe, base, out, TALLIES);
  return PIECE * lead + ROOM * (((ownTraits >> 4) & 15) - ((foeTraits >> 4) & 15));
}

function plainWorth({ board }: Rules, pieces: PointSet, hand: number, empty: PointSet): number {
  const room = count(mapSet(board.neighbours, pieces) & empty);
  return PIECE * (count(pieces) + hand) + ROOM * room + OPEN_MILL * count(millPoints(board, pieces) & empty);
}

/** The small boards are solved by their tables. This serves the levels that do without. */
function evaluateSmallBoard(rules: Rules, position: Position): number {
  const { own, foe, ownHand, foeHand } = position;
  const empty = emptyPoints(rules, position);
  return plainWorth(rules, own, ownHand, empty) - plainWorth(rules, foe, foeHand, empty);
}

const features = new Int32Array(FEATURE_COUNT);

/** How well the side to move stands, without looking ahead. */
export function evaluate(rules: Rules, weights: Weights, position: Position): number {
  if (rules.board.all !== 0xffffff) return evaluateSmallBoard(rules, position);
  let score = findFeatures(rules, position, features);
  for (let index = 0; index < features.length; index++) score += weights[features[index]];
  return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, score));
}
