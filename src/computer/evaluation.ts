import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/variant.js';
import { evaluate, type Weights } from './evaluate.js';
import { evaluateByNetwork, shippedNetwork } from './network.js';
import { isSolvable } from './solution/solved.js';
import { weightsOf } from './weights.js';

/** How well the side to move stands, without looking ahead. */
export type Evaluation = (position: Position) => number;

export function selfPlayEvaluation(rules: Rules, weights: Weights = weightsOf(rules.variant)): Evaluation {
  return (position) => evaluate(rules, weights, position);
}

/** The nearest to the result with best play that the rules have. */
export function truestEvaluation(rules: Rules): Evaluation {
  if (!isSolvable(rules)) return selfPlayEvaluation(rules);
  const network = shippedNetwork();
  return (position) => evaluateByNetwork(network, position);
}

/** To the network all draws are alike, even a piece down. Self-play knows which are hard to hold. */
export function pressingEvaluation(rules: Rules): Evaluation {
  const bySelfPlay = selfPlayEvaluation(rules);
  if (!isSolvable(rules)) return bySelfPlay;
  const byNetwork = truestEvaluation(rules);
  return (position) => ((3 * byNetwork(position) + bySelfPlay(position)) / 4) | 0;
}
