import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/variant.js';
import { evaluate, type Weights } from './evaluate.js';
import { evaluateByNetwork, shippedNetwork } from './network.js';
import { isSolvable } from './solution/solved.js';
import { weightsOf } from './weights.js';

/** How well the side to move stands, without looking ahead. */
export type Evaluation = (position: Position) => number;

/** By these weights if there are any, and otherwise the best that the rules have. */
export function evaluationOf(rules: Rules, chosen?: Weights): Evaluation {
  const weights = chosen ?? weightsOf(rules.variant);
  if (chosen || !isSolvable(rules)) return (position) => evaluate(rules, weights, position);
  const network = shippedNetwork();
  // To the network all draws are alike, even a piece down. Self-play knows which are hard to hold.
  return (position) => ((3 * evaluateByNetwork(network, position) + evaluate(rules, weights, position)) / 4) | 0;
}
