import type { Player } from '../../model/players.js';
import { DAY } from '../../model/time.js';

/** Days since 1970, in UTC: everyone has the same daily puzzle at the same moment. */
export function dayOf(time: number): number {
  return Math.floor(time / DAY);
}

/** Yesterday's run still stands while today's puzzle can be solved. */
export function currentStreak(player: Player, now: number): number {
  return player.puzzleDay >= dayOf(now) - 1 ? player.puzzleStreak : 0;
}

export function afterSolving(player: Player, day: number | null): Partial<Player> {
  const puzzlesSolved = player.puzzlesSolved + 1;
  if (day === null || day <= player.puzzleDay) return { puzzlesSolved };
  return { puzzlesSolved, puzzleDay: day, puzzleStreak: day === player.puzzleDay + 1 ? player.puzzleStreak + 1 : 1 };
}
