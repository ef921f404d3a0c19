import { dailyPuzzle, type Puzzle } from '../../computer/puzzles/catalogue.js';
import { refreshAnnouncements } from '../boards/announcements.js';
import type { PlayContext } from '../context.js';
import { settingsOf } from '../servers/settings.js';
import { dayOf } from '../training/streak.js';

/** For this many days a post can still be closed, with its count, should the bot be down at midnight. */
export const PUZZLE_POST_DAYS = 30;

/** What everybody may see of a day's puzzle. */
export interface PuzzlePost extends Pick<Puzzle, 'rules' | 'start' | 'winIn' | 'difficulty'> {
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
  const { rules, start, winIn, difficulty } = dailyPuzzle(day);
  const { theme } = settingsOf(play, { scopeId });
  const isOpen = day >= dayOf(play.time.wall());
  return { rules, start, winIn, difficulty, day, isOpen, solvers: play.store.news.solvers(scopeId, day), theme };
}

/** Counted whether or not there is a post, so that one made later in the day is right. */
export function countSolver(play: PlayContext, scopeId: string, day: number): void {
  play.store.news.addSolver(scopeId, day);
  refreshAnnouncements(play, scopeId, puzzleLabel(day));
}
