import type { Draft } from '../../engine/draft.js';
import { type Game, gameAt, outcomeOf, withMove } from '../../engine/game.js';
import { type Move, NO_MOVE } from '../../engine/move.js';
import { makeNotation } from '../../engine/notation.js';
import { belongsTo } from '../../model/anyGame.js';
import type { Hint } from '../../model/game.js';
import { isRevealed, keepsStreak, type PuzzleAttempt } from '../../model/puzzle.js';
import { HOUR } from '../../model/time.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { announceChange } from '../games/save.js';
import { refuse } from '../problem.js';
import { countSolver } from '../seasons/puzzlePost.js';
import { settleRatings } from './puzzleRatings.js';
import { afterSolving } from './streak.js';

export const OPEN_FOR = HOUR;

function saveAttempt(play: PlayContext, before: PuzzleAttempt, change: Partial<PuzzleAttempt>): PuzzleAttempt {
  const expiresAt = play.playTime.now() + OPEN_FOR;
  const attempt = { ...before, draft: NO_MOVE, ...change, revision: before.revision + 1, expiresAt };
  play.store.puzzleAttempts.save(attempt, play.time.wall());
  announceChange(play, attempt);
  return attempt;
}

/** The one right move now. There is none once a puzzle that is played out has left its line. */
export function rightMoveIn({ puzzle, moves }: PuzzleAttempt): Move | undefined {
  return puzzle.line.at(moves.length);
}

/** Judges a legal move by the line alone, and answers it from there. */
export function playPuzzleMove(play: PlayContext, attempt: PuzzleAttempt, move: Move): PuzzleAttempt {
  const { line, asked, isPlayedOut } = attempt.puzzle;
  if (move !== (rightMoveIn(attempt) ?? move)) return noteWrongMove(play, attempt, move);
  const played = withMove(attempt, move);
  const plies = played.moves.length;
  if (isPlayedOut) return advance(play, attempt, played, resultByRules(played));
  if (plies === 2 * asked - 1) return advance(play, attempt, played, 'solved');
  return advance(play, attempt, withMove(played, line[plies]), null);
}

function resultByRules(game: Game): PuzzleAttempt['result'] {
  const outcome = outcomeOf(game);
  return !outcome ? null : outcome.winner === game.positions[0].turn ? 'solved' : 'unsolved';
}

function advance(
  play: PlayContext,
  attempt: PuzzleAttempt,
  game: Game,
  result: PuzzleAttempt['result'],
): PuzzleAttempt {
  const { userId, scopeId, puzzle } = attempt;
  const score = result === 'solved' ? settleRatings(play, attempt, true) : attempt.score;
  if (result === 'solved') {
    const progress = afterSolving(play.store.players.get(userId), keepsStreak({ result, score }) ? puzzle.day : null);
    play.store.players.change(userId, progress);
    // Only a solution that counts for the streak moves the player's day on.
    if (progress.puzzleDay !== undefined) countSolver(play, scopeId, progress.puzzleDay);
  }
  return saveAttempt(play, attempt, { ...game, score, slip: null, hint: null, result });
}

function noteWrongMove(play: PlayContext, attempt: PuzzleAttempt, move: Move): PuzzleAttempt {
  const slip = makeNotation(attempt.rules.board, move);
  const score = settleRatings(play, attempt, false);
  // The same move again is a command sent twice, and no new guess.
  const wrongMoves = score.wrongMoves + Number(slip !== attempt.slip);
  return saveAttempt(play, attempt, { slip, score: { ...score, wrongMoves } });
}

/** Version 0.1.0 stored a move before judging it, and may have stopped in between. */
export function takeBackUnjudged(play: PlayContext, attempt: PuzzleAttempt): PuzzleAttempt {
  return noteWrongMove(play, { ...attempt, ...gameAt(attempt, 0) }, attempt.moves[0]);
}

export function savePuzzleDraft(play: PlayContext, attempt: PuzzleAttempt, draft: Draft): PuzzleAttempt {
  return saveAttempt(play, attempt, { draft });
}

/** A hint leaves the ratings as they are, whatever follows. */
export function savePuzzleHint(play: PlayContext, attempt: PuzzleAttempt, hint: Hint, draft: Draft): PuzzleAttempt {
  const hints = attempt.score.hints + Number(attempt.hint === null);
  return saveAttempt(play, attempt, { hint, draft, slip: null, score: { ...attempt.score, hints, isAtStake: false } });
}

export function takeBackInPuzzle(play: PlayContext, attempt: PuzzleAttempt, plies: number): PuzzleAttempt {
  return saveAttempt(play, attempt, { ...gameAt(attempt, attempt.moves.length - plies), slip: null, hint: null });
}

export function giveUpPuzzle(play: PlayContext, attempt: PuzzleAttempt): PuzzleAttempt {
  const score = settleRatings(play, attempt, false);
  return saveAttempt(play, attempt, { score, slip: null, hint: null, result: 'unsolved' });
}

/** Lets the solver see the solution, which gives up a puzzle that is still open. */
export function revealPuzzle(play: PlayContext, actor: Actor, attempt: PuzzleAttempt): PuzzleAttempt {
  if (!belongsTo(attempt, actor.userId)) refuse('notPlayer');
  if (attempt.result === null) return commit(play, () => giveUpPuzzle(play, attempt));
  return isRevealed(attempt) ? attempt : refuse('puzzlePutAway');
}

/** Posts a daily result once. If that fails, or nobody else could see it, it may be shared again. */
export async function sharePuzzle(
  play: PlayContext,
  actor: Actor,
  attempt: PuzzleAttempt,
  post: () => Promise<boolean>,
): Promise<void> {
  if (!belongsTo(attempt, actor.userId)) refuse('notPlayer');
  if (attempt.puzzle.day === null || !isRevealed(attempt)) refuse('unknownButton');
  const mark = (isShared: boolean): boolean =>
    commit(play, () => play.store.puzzleAttempts.markShared(attempt.id, isShared));
  if (!mark(true)) refuse('alreadyShared');
  let isPosted = false;
  try {
    isPosted = await post();
  } finally {
    if (!isPosted) mark(false);
  }
}

/** Ends it without a word, and without a loss. */
export function putAwayPuzzle(play: PlayContext, id: number): void {
  commit(play, () => {
    const attempt = play.store.puzzleAttempts.get(id);
    if (attempt) saveAttempt(play, attempt, { slip: null, result: 'putAway' });
    play.store.boards.dismiss(id);
  });
}

export function expiredPuzzles(play: PlayContext, limit: number): number[] {
  return play.store.puzzleAttempts.expired(play.playTime.proven(), limit);
}
