import type { Point } from '../../engine/bits.js';
import { judge, shortenDraft } from '../../engine/draft.js';
import { currentPosition, outcomeOf } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { MAX_RECORD_PLIES } from '../../engine/record.js';
import { draftAfterTap } from '../../engine/taps.js';
import { linesAfter, type Path, sharedPlies, variationOf, withoutPath, withPath } from '../../engine/variations.js';
import { type Analysis, gameOnShow } from '../../model/analysis.js';
import { refuse } from '../problem.js';
import type { Change } from './boards.js';

// What each way of moving about changes. Nothing here saves anything.

export const STEPS = ['start', 'back', 'next', 'end', 'main'] as const;
export type Step = (typeof STEPS)[number];

/** Where a step leads. `main` goes back to where the main line was left. */
export function pathAfter(analysis: Analysis, step: Step): Path {
  const { path } = analysis;
  const [ahead = []] = linesAfter(analysis, path);
  switch (step) {
    case 'start':
      return [];
    case 'back':
      return path.slice(0, -1);
    case 'next':
      return [...path, ...ahead.slice(0, 1)];
    case 'end':
      return [...path, ...ahead];
    case 'main':
      return path.slice(0, sharedPlies(path, analysis.moves));
  }
}

export function isOnMainLine(analysis: Analysis): boolean {
  return variationOf(analysis, analysis.path).moves.length === 0;
}

/** Plays a turn or the beginning of one. A move that no line has yet begins a variation. */
export function tryMove(analysis: Analysis, move: Move): Change {
  const game = gameOnShow(analysis);
  const step = judge(game.rules, currentPosition(game), move);
  if (!step.ok || outcomeOf(game)) refuse('unknownButton');
  if (!step.value.complete) return { draft: move };
  const path = [...analysis.path, move];
  const growsMainLine =
    analysis.gameId === null && isOnMainLine(analysis) && linesAfter(analysis, game.moves).length === 0;
  if (growsMainLine) return path.length > MAX_RECORD_PLIES ? refuse('analysisFull') : { path, moves: path };
  return { path, variations: withPath(analysis, path) ?? refuse('analysisFull') };
}

export function tryPoint(analysis: Analysis, point: Point): Change {
  return tryMove(analysis, draftAfterTap(analysis.rules, currentPosition(gameOnShow(analysis)), analysis.draft, point));
}

export function takeBackTap({ draft }: Analysis): Change {
  return { draft: shortenDraft(draft) };
}

/** A game's own moves stay. */
export function mayDeleteMove(analysis: Analysis): boolean {
  return analysis.path.length > 0 && (analysis.gameId === null || !isOnMainLine(analysis));
}

/** Deletes the last move on show, and all that follows it. */
export function deleteMove(analysis: Analysis): Change {
  if (!mayDeleteMove(analysis)) refuse('unknownButton');
  const path = pathAfter(analysis, 'back');
  if (!isOnMainLine(analysis)) return { path, variations: withoutPath(analysis, analysis.path) };
  // The oldest of the alternatives, if there is one, becomes the main line.
  const kept = analysis.variations.filter(({ ply }) => ply <= path.length);
  const heir = kept.find(({ ply }) => ply === path.length);
  const tree = { moves: [...path, ...(heir?.moves ?? [])], variations: [] };
  const variations = kept
    .filter((each) => each !== heir)
    .map(({ ply, moves }) => variationOf(tree, [...path.slice(0, ply), ...moves]));
  return { path, moves: tree.moves, variations };
}
