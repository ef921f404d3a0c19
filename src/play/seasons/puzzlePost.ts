import type { Game } from '../../engine/game.js';
import type { PuzzleTask } from '../../model/puzzle.js';
import { refreshAnnouncements } from '../boards/announcements.js';
import type { PlayContext } from '../context.js';
import { settingsOf } from '../servers/settings.js';
import { dailyPuzzle } from '../training/puzzleChoice.js';
import { dayOf } from '../training/streak.js';

/** For this many days a post can still be closed, with its count, should the bot be down at midnight. */
export const PUZZLE_POST_DAYS = 30;

/** What a server's post of a day's puzzle shows. */
export interface PuzzlePost extends Pick<PuzzleTask, 'goal' | 'winIn' | 'difficulty'> {
  readonly opening: Game;
  readonly day: number;
  readonly isOpen: boolean;
  /** Of those who solved it in this server. */
  readonly solvers: number;
  /** The board's. */
  readonly theme: string;
}

export function puzzleLabel(day: number): string {
  return `puzzle:${day}`;
}

export function puzzlePostOf(play: PlayContext, scopeId: string, day: number): PuzzlePost {
  const { opening, task } = dailyPuzzle(play, day);
  const { goal, winIn, difficulty } = task;
  const { theme } = settingsOf(play, { scopeId });
  const isOpen = day >= dayOf(play.time.wall());
  return { opening, goal, winIn, difficulty, day, isOpen, solvers: play.store.news.solvers(scopeId, day), theme };
}

/** Counted whether or not there is a post, so that one made later in the day is right. */
export function countSolver(play: PlayContext, scopeId: string, day: number): void {
  play.store.news.addSolver(scopeId, day);
  refreshAnnouncements(play, scopeId, puzzleLabel(day));
}
