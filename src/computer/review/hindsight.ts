import { type Game, outcomeOf } from '../../engine/game.js';
import { DRAWN, LOST } from '../values.js';
import type { Assessment } from './assess.js';
import { betterOf, chanceOf, forOpponent, known, type Worth } from './worth.js';

/** One position of the game, for the side to move. In the last, nothing was played, and the two are the same. */
export interface Choice {
  readonly best: Worth;
  readonly played: Worth;
}

/**
 * Works backwards from the end: a move is worth what the position after it proved to be, which sees further than any
 * search. `assessments` has one entry for each position in which the game was not yet over.
 */
export function withHindsight(game: Game, assessments: readonly Assessment[]): Choice[] {
  const plies = game.moves.length;
  const outcome = outcomeOf(game);
  const end = outcome ? known(outcome.winner === null ? DRAWN : LOST) : assessments[plies].worth;
  const choices: Choice[] = Array(plies + 1).fill({ best: end, played: end });
  for (let ply = plies - 1; ply >= 0; ply--) {
    const { worth, exact } = assessments[ply];
    const played = exact?.played === undefined ? forOpponent(choices[ply + 1].best) : known(exact.played);
    choices[ply] = { best: betterOf(played, worth), played };
  }
  return choices;
}

export function lossOf({ best, played }: Choice): number {
  return Math.max(0, chanceOf(best) - chanceOf(played));
}
