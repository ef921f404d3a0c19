import { dailyPuzzle, puzzles } from '../../computer/puzzles/catalogue.js';
import type { Draft } from '../../engine/draft.js';
import { gameAt, makeGame, outcomeOf, withMove } from '../../engine/game.js';
import { type Move, NO_MOVE } from '../../engine/move.js';
import { makeNotation } from '../../engine/notation.js';
import type { Difficulty, PuzzleAttempt } from '../../model/puzzle.js';
import { HOUR } from '../../model/time.js';
import { enrol } from '../accounts/names.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { announceChange, announceNew } from '../games/save.js';
import { refuse } from '../problem.js';
import { countSolver } from '../seasons/puzzlePost.js';
import { afterSolving, dayOf } from './streak.js';

const OPEN_FOR = HOUR;

/** Without a difficulty it is today's puzzle, or any other once that is solved. It replaces an unfinished one. */
export function startPuzzle(play: PlayContext, actor: Actor, wanted: Difficulty | null): PuzzleAttempt {
  const { store } = play;
  const { userId, scopeId } = actor;
  const now = play.time.wall();
  const day = wanted === null && store.players.get(userId).puzzleDay < dayOf(now) ? dayOf(now) : null;
  const pool = puzzles().filter(({ difficulty }) => wanted === null || difficulty === wanted);
  const { rules, start, solution, winIn, theme, difficulty } =
    day === null ? pool[Math.floor(play.random() * pool.length)] : dailyPuzzle(day);

  return commit(play, () => {
    for (const id of store.puzzleAttempts.openOf(userId, scopeId)) putAwayPuzzle(play, id);
    enrol(play, actor);
    // After the one before has ended, or a command would seem to be meant for that.
    const startedAt = play.time.wall();
    const attempt: PuzzleAttempt = {
      ...makeGame(rules, start),
      kind: 'puzzle',
      id: store.numbers.take(scopeId, startedAt),
      scopeId,
      startedAt,
      draft: NO_MOVE,
      revision: 0,
      userId,
      puzzle: { solution: makeNotation(rules.board, solution), winIn, theme, difficulty, day },
      slip: null,
      expiresAt: play.playTime.now() + OPEN_FOR,
      result: null,
    };
    store.puzzleAttempts.save(attempt, startedAt);
    announceNew(play, attempt, actor);
    return attempt;
  });
}

/** For the button under a day's post, which must open no other puzzle. `undefined` if the actor has solved it. */
export function startPuzzleOfDay(play: PlayContext, actor: Actor, day: number): PuzzleAttempt | undefined {
  if (day !== dayOf(play.time.wall())) refuse('puzzleClosed');
  return play.store.players.get(actor.userId).puzzleDay < day ? startPuzzle(play, actor, null) : undefined;
}

function saveAttempt(play: PlayContext, before: PuzzleAttempt, change: Partial<PuzzleAttempt>): PuzzleAttempt {
  const expiresAt = play.playTime.now() + OPEN_FOR;
  const attempt = { ...before, draft: NO_MOVE, ...change, revision: before.revision + 1, expiresAt };
  play.store.puzzleAttempts.save(attempt, play.time.wall());
  announceChange(play, attempt);
  return attempt;
}

/** Plays a legal move of either side. */
export function playPuzzleMove(play: PlayContext, attempt: PuzzleAttempt, move: Move): PuzzleAttempt {
  const { userId, puzzle, positions } = attempt;
  const played = withMove(attempt, move);
  const outcome = outcomeOf(played);
  const result = !outcome ? null : outcome.winner === positions[0].turn ? 'solved' : 'unsolved';
  if (result === 'solved') {
    const progress = afterSolving(play.store.players.get(userId), puzzle.day);
    play.store.players.change(userId, progress);
    // Only a player's first solution of the day's puzzle moves their day on.
    if (progress.puzzleDay !== undefined) countSolver(play, attempt.scopeId, progress.puzzleDay);
  }
  return saveAttempt(play, attempt, { ...played, slip: null, result });
}

export function savePuzzleDraft(play: PlayContext, attempt: PuzzleAttempt, draft: Draft): PuzzleAttempt {
  return saveAttempt(play, attempt, { draft });
}

export function takeBackInPuzzle(play: PlayContext, attempt: PuzzleAttempt, plies: number): PuzzleAttempt {
  return saveAttempt(play, attempt, gameAt(attempt, attempt.moves.length - plies));
}

export function giveUpPuzzle(play: PlayContext, attempt: PuzzleAttempt): PuzzleAttempt {
  return saveAttempt(play, attempt, { result: 'unsolved' });
}

/** Ends it without a word: nobody asked to see the solution. */
export function putAwayPuzzle(play: PlayContext, id: number): void {
  commit(play, () => {
    const attempt = play.store.puzzleAttempts.get(id);
    if (attempt) giveUpPuzzle(play, attempt);
    play.store.boards.dismiss(id);
  });
}

export function expiredPuzzles(play: PlayContext, limit: number): number[] {
  return play.store.puzzleAttempts.expired(play.playTime.proven(), limit);
}

/** The most stubborn defence, or nothing if the solver has let the win slip. */
export async function chooseDefence(play: PlayContext, attempt: PuzzleAttempt): Promise<Move | undefined> {
  if (makeNotation(attempt.rules.board, attempt.moves[0]) !== attempt.puzzle.solution) return undefined;
  return play.computer.defend(attempt.userId, attempt);
}

export function takeBackSlip(play: PlayContext, attempt: PuzzleAttempt): PuzzleAttempt {
  const slip = makeNotation(attempt.rules.board, attempt.moves[attempt.moves.length - 1]);
  return takeBackInPuzzle(play, { ...attempt, slip }, 1);
}
