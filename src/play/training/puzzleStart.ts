import { NO_MOVE } from '../../engine/move.js';
import { makeFen } from '../../engine/notation.js';
import { ANY_PUZZLE, isRevealed, type PuzzleAttempt, type PuzzleWish, UNTRIED } from '../../model/puzzle.js';
import { enrol } from '../accounts/names.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { announceNew } from '../games/save.js';
import { refuse } from '../problem.js';
import { choosePuzzle, dailyPuzzle, type Offered } from './puzzleChoice.js';
import { OPEN_FOR, putAwayPuzzle, savePuzzleDraft } from './puzzles.js';
import { dayOf } from './streak.js';

/** Today's puzzle, or once the actor is done with that, one near their rating. */
export function startTodaysOrNext(play: PlayContext, actor: Actor): PuzzleAttempt {
  return startPuzzleOfDay(play, actor) ?? startPuzzle(play, actor, ANY_PUZZLE);
}

export function startPuzzle(play: PlayContext, actor: Actor, wish: PuzzleWish): PuzzleAttempt {
  return commit(play, () => begin(play, actor, choosePuzzle(play, actor, wish)));
}

/**
 * A day has one attempt: wherever and however often it is opened, it goes on with its moves, its wrong moves and its
 * hints. `undefined` once it is solved or given up. The button under a day's post names its day, and opens no other.
 */
export function startPuzzleOfDay(play: PlayContext, actor: Actor, wantedDay?: number): PuzzleAttempt | undefined {
  const { players, puzzleAttempts } = play.store;
  const day = dayOf(play.time.wall());
  if ((wantedDay ?? day) !== day) refuse('puzzleClosed');
  const { puzzleDay, dailyAttemptId } = players.get(actor.userId);
  const latest = dailyAttemptId === null ? undefined : puzzleAttempts.get(dailyAttemptId);
  const earlier = latest?.puzzle.day === day ? latest : undefined;
  if (puzzleDay >= day || (earlier && isRevealed(earlier))) return undefined;

  return commit(play, () => {
    if (earlier?.result === null && earlier.scopeId === actor.scopeId)
      return savePuzzleDraft(play, earlier, earlier.draft);
    const offered = earlier ? { opening: earlier, task: earlier.puzzle } : dailyPuzzle(play, day);
    const attempt = begin(play, actor, offered, earlier);
    players.change(actor.userId, { dailyAttemptId: attempt.id });
    return attempt;
  });
}

/** It takes the place of any that the actor has open. */
function begin(play: PlayContext, actor: Actor, { opening, task }: Offered, resumed?: PuzzleAttempt): PuzzleAttempt {
  const { store } = play;
  const { userId, scopeId } = actor;
  const { rules, moves, positions } = opening;
  for (const id of store.puzzleAttempts.openAnywhere(userId)) putAwayPuzzle(play, id);
  enrol(play, actor);
  const isFirstSight = store.puzzleRatings.noteSeen(userId, makeFen(rules.board, positions[0]));
  // After the one before has ended, or a command would seem to be meant for that.
  const startedAt = play.time.wall();
  const attempt: PuzzleAttempt = {
    kind: 'puzzle',
    id: store.numbers.take(scopeId, startedAt),
    scopeId,
    startedAt,
    rules,
    moves,
    positions,
    draft: NO_MOVE,
    revision: 0,
    userId,
    puzzle: task,
    score: resumed?.score ?? { ...UNTRIED, isAtStake: isFirstSight && task.rating !== null },
    slip: null,
    hint: resumed?.hint ?? null,
    expiresAt: play.playTime.now() + OPEN_FOR,
    result: null,
  };
  store.puzzleAttempts.save(attempt, startedAt);
  announceNew(play, attempt, actor);
  return attempt;
}
