import type { EndingRule } from '../engine/game.js';
import { type Color, opposite } from '../engine/position.js';
import type { Results } from './players.js';

export interface Ending {
  readonly reason:
    | EndingRule
    | 'resigned'
    | 'timeout'
    | 'agreed'
    | 'aborted'
    | 'forfeit'
    | 'adjudicated'
    | 'recorded'
    | 'unfinished'
    | 'arbiter'
    | 'awarded'
    | 'voided';
  readonly winner: Color | null;
}

export const ABORTED: Ending = { reason: 'aborted', winner: null };
export const VOIDED: Ending = { reason: 'voided', winner: null };

export function hasResult({ reason }: Pick<Ending, 'reason'>): boolean {
  return reason !== 'aborted' && reason !== 'unfinished' && reason !== 'voided';
}

/** What an arbiter gave to a game that was never played, and what a tournament's own rules decided. */
const UNCOUNTED: readonly Ending['reason'][] = ['awarded', 'forfeit', 'adjudicated'];

/** Whether it counts in ratings and in the players' totals. */
export function isCounted(ending: Pick<Ending, 'reason'>): boolean {
  return hasResult(ending) && !UNCOUNTED.includes(ending.reason);
}

/** `null` in a draw, and `undefined` where there is no result. */
export function winnerOf(ending: Ending | null): Color | null | undefined {
  return ending && hasResult(ending) ? ending.winner : undefined;
}

export function resultFor(color: Color, winner: Color | null): Results {
  return { wins: Number(winner === color), draws: Number(winner === null), losses: Number(winner === opposite(color)) };
}

export function scoreOf({ wins, draws }: Results): number {
  return wins + draws / 2;
}
