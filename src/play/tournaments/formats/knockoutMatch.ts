import type { NewPairing, Stage, TournamentPairing } from '../../../model/tournament.js';
import { isForfeit, pointsIn } from './results.js';

export interface MatchState {
  /** The entrant who goes through, once that is settled. */
  readonly winner?: number;
  /** The game that is to be played next, unless one is running. */
  readonly due?: Pick<NewPairing, 'stage' | 'white' | 'black'>;
}

/**
 * Where a match between the `higher` seed and the `lower` stands. Only the side to move can be seen to be absent, so
 * the lower seed opens every stage with White: if neither comes, it is the lower seed who forfeits.
 */
export function matchState(
  pairings: readonly TournamentPairing[],
  higher: number,
  lower: number,
  games: number,
): MatchState {
  const stages: [Stage, number][] = [
    ['regular', games],
    ['faster', 2],
    ['decider', 1],
  ];
  for (const [stage, length] of stages) {
    let lead = 0;
    for (const white of [lower, higher].slice(0, length)) {
      const game = pairings.findLast((one) => one.stage === stage && one.white === white && one.result !== 'void');
      // After an arbiter's ruling, a game of a later stage may still be running.
      if (!game && pairings.every(({ result }) => result !== null)) {
        return { due: { stage, white, black: white === lower ? higher : lower } };
      }
      if (!game?.result) return {};
      if (isForfeit(game.result)) return { winner: pointsIn(game, lower) > 0 ? lower : higher };
      lead += pointsIn(game, higher) - pointsIn(game, lower);
    }
    if (lead !== 0) return { winner: lead > 0 ? higher : lower };
  }
  return { winner: higher };
}
