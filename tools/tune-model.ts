import { FEATURE_COUNT, findFeatures, PHASE_COUNT, PHASE_SIZE, PLACING_PHASES } from '../src/computer/evaluate.js';
import { shareWeights } from '../src/computer/weights.js';
import type { Position } from '../src/engine/position.js';
import type { Rules } from '../src/engine/variant.js';

/** The score at which prospects reach tanh(1). It keeps a piece near 100. */
const SCALE = 200;

export function prospectsOf(score: number): number {
  return Math.tanh(score / SCALE);
}

const { slots, slotCount } = shareWeights();
const features = new Int32Array(FEATURE_COUNT);

/** A weight is its phase's own part, plus one that all placing phases, or all others, share: rare patterns learn there. */
export interface Model {
  readonly own: Float32Array;
  readonly shared: Float32Array;
}

export function makeModel(): Model {
  return { own: new Float32Array(PHASE_COUNT * slotCount), shared: new Float32Array(2 * slotCount) };
}

function sharedStart(phase: number): number {
  return phase < PLACING_PHASES ? 0 : slotCount;
}

/** One step of gradient descent on the cross-entropy. Returns the error before it. */
export function learn(model: Model, rules: Rules, position: Position, prospects: number, rate: number): number {
  let score = findFeatures(rules, position, features);
  const phase = Math.floor(features[0] / PHASE_SIZE);
  const own = phase * slotCount;
  const shared = sharedStart(phase);
  for (let index = 0; index < FEATURE_COUNT; index++) {
    features[index] = slots[features[index] - phase * PHASE_SIZE];
    score += model.own[own + features[index]] + model.shared[shared + features[index]];
  }
  const error = prospects - prospectsOf(score);
  for (let index = 0; index < FEATURE_COUNT; index++) {
    model.own[own + features[index]] += 0.5 * rate * error;
    model.shared[shared + features[index]] += rate * error;
  }
  return error;
}

export function distinctWeights({ own, shared }: Model): Int16Array {
  const distinct = new Int16Array(own.length);
  for (let phase = 0; phase < PHASE_COUNT; phase++) {
    for (let slot = 0; slot < slotCount; slot++) {
      distinct[phase * slotCount + slot] = Math.round(
        own[phase * slotCount + slot] + shared[sharedStart(phase) + slot],
      );
    }
  }
  return distinct;
}
