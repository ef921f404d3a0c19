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
  if (!chosen && isSolvable(rules)) {
    const network = shippedNetwork();
    return (position) => evaluateByNetwork(network, position);
  }
  const weights = chosen ?? weightsOf(rules.variant);
  return (position) => evaluate(rules, weights, position);
}
