import { PHASE_COUNT } from '../src/computer/evaluate.js';
import {
  findRows,
  INPUTS,
  type Network,
  OUTPUT_SCALE,
  phaseOfRows,
  ROW_COUNT,
  TALLY_ROWS,
  UNITS,
  ZERO,
} from '../src/computer/network.js';
import type { Random } from '../src/computer/random.js';
import { LOST, type Value, WON } from '../src/computer/values.js';
import type { Position } from '../src/engine/position.js';

/** The points that multiply the odds of a result by e. */
const POINTS = 30;
/** At this many times `POINTS`, a win is as likely as not. */
const WIN_MARGIN = 4;
/** The steps of a byte in one unit of the model. */
const STEPS = 20;
const OUTPUT_RATE = 0.002;
/** A smaller error is not worth a step. */
const NEGLIGIBLE = 0.003;

/** The network in floating point. `effort` sums each row's squared gradients, so that rare rows learn faster: AdaGrad. */
export interface Model {
  readonly rows: Float32Array;
  readonly effort: Float32Array;
  readonly outputs: Float32Array;
}

export function makeModel(random: Random): Model {
  const rows = new Float32Array(ROW_COUNT * UNITS);
  // Units that started alike would stay alike. The first tally's rows are enough to part them.
  for (let at = 0; at < PHASE_COUNT * TALLY_ROWS * UNITS; at++) {
    if ((at / UNITS) % TALLY_ROWS < 256) rows[at] = 0.5 * random();
  }
  const outputs = Float32Array.from({ length: PHASE_COUNT * UNITS }, (_, at) => (at & 1 ? 0.5 : -0.5));
  return { rows, outputs, effort: new Float32Array(ROW_COUNT).fill(1) };
}

const found = new Int32Array(INPUTS);
const sums = new Float32Array(UNITS);
const gradients = new Float32Array(UNITS);

/** One step of gradient descent on the cross-entropy of win, draw and loss. Returns the chance that it gave the truth. */
export function learn({ rows, effort, outputs }: Model, position: Position, value: Value, rate: number): number {
  let score = findRows(position, found) / POINTS;
  const first = UNITS * phaseOfRows(found);
  sums.fill(0);
  // Two rows at a time, here and below, halves the passes over the units.
  for (let at = 0; at < INPUTS; at += 2) {
    const a = found[at] * UNITS;
    const b = found[at + 1] * UNITS;
    for (let unit = 0; unit < UNITS; unit++) sums[unit] += rows[a + unit] + rows[b + unit];
  }
  for (let unit = 0; unit < UNITS; unit++) score += 0.5 * (sums[unit] + Math.abs(sums[unit])) * outputs[first + unit];
  const won = 1 / (1 + Math.exp(WIN_MARGIN - score));
  const lost = 1 / (1 + Math.exp(WIN_MARGIN + score));
  const error = value === WON ? 1 - won : value === LOST ? lost - 1 : lost - won;
  const chance = value === WON ? won : value === LOST ? lost : 1 - won - lost;
  if (rate === 0 || Math.abs(error) < NEGLIGIBLE) return chance;

  let squares = 0;
  for (let unit = 0; unit < UNITS; unit++) {
    const active = error * Number(sums[unit] > 0);
    gradients[unit] = active * outputs[first + unit];
    outputs[first + unit] += rate * OUTPUT_RATE * active * sums[unit];
    squares += gradients[unit] * gradients[unit];
  }
  for (let at = 0; at < INPUTS; at += 2) {
    const a = found[at];
    const b = found[at + 1];
    effort[a] += squares / UNITS;
    effort[b] += squares / UNITS;
    const stepA = rate / Math.sqrt(effort[a]);
    const stepB = rate / Math.sqrt(effort[b]);
    for (let unit = 0; unit < UNITS; unit++) {
      rows[a * UNITS + unit] += stepA * gradients[unit];
      rows[b * UNITS + unit] += stepB * gradients[unit];
    }
  }
  return chance;
}

export function networkOf({ rows, outputs }: Model): Network {
  const bytes = Uint8ClampedArray.from(rows, (weight) => ZERO + STEPS * weight);
  return {
    rows: new Int32Array(bytes.buffer),
    outputs: Int16Array.from(outputs, (weight) => Math.round((weight * POINTS * OUTPUT_SCALE) / STEPS)),
  };
}
