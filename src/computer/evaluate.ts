import { bit, count, lowest, mapSet, type PointSet } from '../engine/bits.js';
import { type Board, millPoints } from '../engine/board.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/variant.js';
import { findPatterns, PATTERN_COUNT, REGION_COUNT } from './patterns.js';
import { MAX_ESTIMATE } from './score.js';

/** One weight for each feature in each phase. */
export type Weights = Int16Array;

export const PLACING_PHASES = 8;
const SLIDING_PHASES = 6;
export const PHASE_COUNT = PLACING_PHASES + SLIDING_PHASES + 3;

// Besides the patterns there are tallies: pairs of small counts, each pair with a weight of its own.
const TALLY_COUNT = 8;
const TALLY_SIZE = 16 * 16;
export const PHASE_SIZE = PATTERN_COUNT + TALLY_COUNT * TALLY_SIZE;
export const FEATURE_COUNT = REGION_COUNT + TALLY_COUNT;

function phaseOf(rules: Rules, position: Position, ownCount: number, foeCount: number): number {
  const { ownHand, foeHand } = position;
  const hands = ownHand + foeHand;
  if (hands > 0) return 2 * (hands > 10 ? 0 : hands > 6 ? 1 : hands > 2 ? 2 : 3) + (ownHand > foeHand ? 1 : 0);
  const flyers = rules.flying ? (ownCount === 3 ? 1 : 0) + (foeCount === 3 ? 2 : 0) : 0;
  if (flyers > 0) return PLACING_PHASES + SLIDING_PHASES + flyers - 1;
  return PLACING_PHASES + (ownCount + foeCount > 12 ? 1 : 4) + Math.sign(ownCount - foeCount);
}

/** Those of the open mill points that a slide can close. */
function closableBySlide(board: Board, pieces: PointSet, open: PointSet): PointSet {
  let closable = 0;
  for (let rest = open; rest !== 0; rest &= rest - 1) {
    const point = rest & -rest;
    for (let movers = mapSet(board.neighbours, point) & pieces; movers !== 0; movers &= movers - 1) {
      closable |= millPoints(board, pieces ^ bit(lowest(movers))) & point;
    }
  }
  return closable;
}

function threatsOf(board: Board, pieces: PointSet, open: PointSet): number {
  return open === 0 ? 0 : 4 * Math.min(3, count(open)) + Math.min(3, count(closableBySlide(board, pieces, open)));
}

function tally(index: number, first: number, second: number): number {
  return PATTERN_COUNT + index * TALLY_SIZE + 16 * Math.min(15, first) + Math.min(15, second);
}

/** Writes which weights apply to the position, and returns the plain score that they correct. */
export function findFeatures(rules: Rules, position: Position, out: Int32Array): number {
  const { board } = rules;
  const { own, foe, ownHand, foeHand } = position;
  const empty = board.all & ~(own | foe);
  const ownCount = count(own);
  const foeCount = count(foe);
  const lead = ownCount + ownHand - foeCount - foeHand;
  const ownReach = mapSet(board.neighbours, own) & empty;
  const foeReach = mapSet(board.neighbours, foe) & empty;
  const ownRoom = count(ownReach);
  const foeRoom = count(foeReach);
  const free = mapSet(board.neighbours, empty);
  const ownMills = millPoints(board, own);
  const foeMills = millPoints(board, foe);
  const ownThreats = threatsOf(board, own, ownMills & empty);
  const foeThreats = threatsOf(board, foe, foeMills & empty);
  const standing = Math.max(0, Math.min(7, lead + 4));

  const base = PHASE_SIZE * phaseOf(rules, position, ownCount, foeCount);
  findPatterns(own, foe, base, out);
  out[REGION_COUNT] = base + tally(0, ownRoom, foeRoom);
  out[REGION_COUNT + 1] = base + tally(1, count(own & free), count(foe & free));
  out[REGION_COUNT + 2] = base + tally(2, count(ownReach & ~foeReach), count(foeReach & ~ownReach));
  out[REGION_COUNT + 3] = base + tally(3, ownThreats, foeThreats);
  out[REGION_COUNT + 4] = base + tally(4, count(own & free & ownMills), count(foe & free & foeMills));
  out[REGION_COUNT + 5] = base + tally(5, ownCount + ownHand, foeCount + foeHand);
  out[REGION_COUNT + 6] = base + tally(6, ownHand, foeHand);
  out[REGION_COUNT + 7] =
    base + tally(7, ownHand + foeHand > 0 ? ownHand : ownCount, rules.flying ? standing : 8 + standing);
  return 100 * lead + 10 * (ownRoom - foeRoom);
}

const features = new Int32Array(FEATURE_COUNT);

/** How well the side to move stands, without looking ahead. */
export function evaluate(rules: Rules, weights: Weights, position: Position): number {
  let score = findFeatures(rules, position, features);
  for (let index = 0; index < FEATURE_COUNT; index++) score += weights[features[index]];
  return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, score));
}
