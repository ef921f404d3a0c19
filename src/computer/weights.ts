import { readFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import type { VariantId } from '../engine/variant.js';
import { PHASE_COUNT, PHASE_SIZE, type Weights } from './evaluate.js';
import { lowestTwins } from './patterns.js';

/** `six` and `three` have none: weights describe the 24-point board. */
const FILES: Partial<Record<VariantId, string>> = {
  nine: 'nine',
  lasker: 'lasker',
  twelve: 'twelve',
  morabaraba: 'twelve',
};

/** Mirror images share one weight. This numbers the distinct weights of a phase, and gives each feature its own. */
export function shareWeights(): { slots: Int32Array; slotCount: number } {
  const twins = lowestTwins();
  const slots = new Int32Array(PHASE_SIZE);
  let slotCount = 0;
  for (let feature = 0; feature < PHASE_SIZE; feature++) {
    slots[feature] = feature < twins.length && twins[feature] < feature ? slots[twins[feature]] : slotCount++;
  }
  return { slots, slotCount };
}

/** Spreads the distinct weights, phase after phase, over all features. */
export function expandWeights(distinct: Int16Array): Weights {
  const { slots, slotCount } = shareWeights();
  const weights = new Int16Array(PHASE_COUNT * PHASE_SIZE);
  for (let phase = 0; phase < PHASE_COUNT; phase++) {
    for (let feature = 0; feature < PHASE_SIZE; feature++) {
      weights[phase * PHASE_SIZE + feature] = distinct[phase * slotCount + slots[feature]];
    }
  }
  return weights;
}

export function makeWeightsFile(distinct: Int16Array): Buffer {
  return brotliCompressSync(distinct);
}

export function readWeightsFile(path: string | URL): Weights {
  return expandWeights(new Int16Array(new Uint8Array(brotliDecompressSync(readFileSync(path))).buffer));
}

const loaded = new Map<string | undefined, Weights>();

export function weightsOf(variant: VariantId): Weights {
  const file = FILES[variant];
  const weights =
    loaded.get(file) ??
    (file ? readWeightsFile(new URL(`../../assets/weights/${file}.br`, import.meta.url)) : new Int16Array(0));
  loaded.set(file, weights);
  return weights;
}
