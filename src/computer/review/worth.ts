import { isEstimate } from '../score.js';
import { DRAWN, LOST, type Value, WON } from '../values.js';

/** What a move or a position is worth to the side to move. */
export interface Worth {
  /** The search's. It means nothing beside a value. */
  readonly score: number;
  /** The result with best play, if it is known. */
  readonly value?: Value;
}

/** The lead that makes the odds e to 1. */
const SCORE_SCALE = 100;
/** Only what is known is shown as certain. */
const DOUBT = 0.02;

export function known(value: Value): Worth {
  return { score: 0, value };
}

export function worthOf(score: number): Worth {
  return isEstimate(score) ? { score } : known(score > 0 ? WON : LOST);
}

/** From 0 to 1, a draw counting half. */
export function chanceOf({ score, value }: Worth): number {
  if (value !== undefined) return (value + 1) / 2;
  return DOUBT + (1 - 2 * DOUBT) / (1 + Math.exp(-score / SCORE_SCALE));
}

export function forOpponent({ score, value }: Worth): Worth {
  return value === undefined ? { score: 0 - score } : known((0 - value) as Value);
}

/** The worth of a choice between two moves. A draw is known to be the best only if the other move is known too. */
export function betterOf(a: Worth, b: Worth): Worth {
  const [best, other] = chanceOf(a) >= chanceOf(b) ? [a, b] : [b, a];
  return best.value === DRAWN && other.value === undefined ? { score: 0 } : best;
}
