import type { TournamentPairing } from '../../../model/tournament.js';
import { pointsIn } from './results.js';

const WIN_POINTS = 2;
const WINS_FOR_STREAK = 2;

export interface ArenaScore {
  readonly points: number;
  readonly wins: number;
  readonly isOnStreak: boolean;
}

export function arenaScore(history: readonly TournamentPairing[], entrant: number): ArenaScore {
  let points = 0;
  let wins = 0;
  let winsInARow = 0;
  for (const game of history) {
    if (game.result === null || game.result === 'void') continue;
    const share = game.isQuickDraw && game.result === '1/2-1/2' ? 0 : pointsIn(game, entrant);
    points += share * WIN_POINTS * (winsInARow >= WINS_FOR_STREAK ? 2 : 1);
    wins += Number(share === 1);
    winsInARow = share === 1 ? winsInARow + 1 : 0;
  }
  return { points, wins, isOnStreak: winsInARow >= WINS_FOR_STREAK };
}
