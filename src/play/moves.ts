import type { Point } from '../engine/bits.js';
import { awaitsRemoval, type Draft, judge, type Refusal, type Step, shortenDraft } from '../engine/draft.js';
import { currentPosition } from '../engine/game.js';
import { readMove, tidyMoveText } from '../engine/input.js';
import type { Move } from '../engine/move.js';
import type { Color } from '../engine/position.js';
import type { Result } from '../engine/result.js';
import { draftAfterTap } from '../engine/taps.js';
import type { AnyGame } from '../model/anyGame.js';
import { bothHaveMoved, type Hint, mayBeCalledOff, type Offer, policyOf, type SeatedGame } from '../model/game.js';
import type { PuzzleAttempt } from '../model/puzzle.js';
import { type Actor, commit, commitWithoutSync, type PlayContext } from './context.js';
import { forfeitGame } from './games/finish.js';
import { type Playable, requirePlaying, requireSeat, requireTurn } from './games/guards.js';
import { makeOffer, mayUndo, pliesToUndo } from './games/offers.js';
import { playMove, saveDraft } from './games/turns.js';
import { refuse } from './problem.js';
import { requireFairReply } from './training/fairPlay.js';
import { giveUpPuzzle, playPuzzleMove, savePuzzleDraft, savePuzzleHint, takeBackInPuzzle } from './training/puzzles.js';

export interface Proposal {
  readonly game: Playable;
  /** Missing if it was granted at once. */
  readonly offer?: Offer;
}

/** The same commands and buttons play games and puzzles. This is what each does in either. */
interface Handlers<Played extends Playable> {
  move(play: PlayContext, game: Played, move: Move): Played;
  draft(play: PlayContext, game: Played, draft: Draft): Played;
  hint(play: PlayContext, game: Played, hint: Hint, draft: Draft): Played;
  offer(play: PlayContext, game: Played, by: Color, kind: Offer['kind']): Proposal;
  leave(play: PlayContext, game: Played, color: Color): Played;
  mayOfferDraw(game: Played): boolean;
  allowsUndo(game: Played): boolean;
  /** Whether leaving now counts for nothing. */
  wouldAbort(game: Played): boolean;
}

const IN_GAME: Handlers<SeatedGame> = {
  move: playMove,
  draft: saveDraft,
  hint: (play, game, hint, draft) => saveDraft(play, { ...game, hint }, draft),
  offer: makeOffer,
  leave: forfeitGame,
  mayOfferDraw: (game) => policyOf(game).drawOffers && bothHaveMoved(game),
  wouldAbort: mayBeCalledOff,
  allowsUndo: (game) => policyOf(game).takeBacks !== 'never',
};

const IN_PUZZLE: Handlers<PuzzleAttempt> = {
  move: playPuzzleMove,
  draft: savePuzzleDraft,
  hint: savePuzzleHint,
  offer: (play, attempt, by, kind) =>
    kind === 'draw' ? refuse('noDrawAlone') : { game: takeBackInPuzzle(play, attempt, pliesToUndo(attempt, by)) },
  leave: giveUpPuzzle,
  mayOfferDraw: () => false,
  wouldAbort: () => true,
  allowsUndo: () => true,
};

export function handlersOf(game: Playable): Handlers<Playable> {
  return game.kind === 'game' ? IN_GAME : IN_PUZZLE;
}

export function typeMove(play: PlayContext, actor: Actor, game: AnyGame, text: string): AnyGame {
  const read = (part: string): Result<Step, Refusal> => readMove(game.rules, currentPosition(game), part, game.draft);
  const step = read(text);
  if (step.ok) return takeStep(play, actor, game, step);
  // A mill is held although the piece to take was mistyped, so that the next point typed names a piece again.
  const mill = read(tidyMoveText(text).split('x')[0]);
  const isMill = mill.ok && !mill.value.complete && awaitsRemoval(mill.value.move);
  return takeStep(play, actor, isMill ? takeStep(play, actor, game, mill) : game, step);
}

export function tapPoint(play: PlayContext, actor: Actor, game: AnyGame, point: Point): AnyGame {
  const position = currentPosition(game);
  return takeStep(
    play,
    actor,
    game,
    judge(game.rules, position, draftAfterTap(game.rules, position, game.draft, point)),
  );
}

export function tapBack(play: PlayContext, actor: Actor, game: AnyGame): AnyGame {
  requireTurn(play, actor, game);
  return commit(play, () => handlersOf(game).draft(play, game, shortenDraft(game.draft)));
}

function takeStep(play: PlayContext, actor: Actor, game: AnyGame, step: Result<Step, Refusal>): AnyGame {
  requireTurn(play, actor, game);
  if (!step.ok) refuse({ reason: 'illegal', game, refusal: step.error });
  const { move, complete } = step.value;
  if (complete) requireFairReply(play, actor, game, move);
  if (complete) return commit(play, () => handlersOf(game).move(play, game, move));
  // Half a turn that a power cut takes is simply tapped again.
  return commitWithoutSync(play, () => handlersOf(game).draft(play, game, move));
}

export function propose(play: PlayContext, actor: Actor, game: AnyGame, kind: Offer['kind']): Proposal {
  requirePlaying(play, actor, game);
  const by = requireSeat(game, actor);
  if (kind === 'undo' && !handlersOf(game).allowsUndo(game)) refuse('noTakeBacks');
  if (kind === 'undo' && !mayUndo(game, by)) refuse('nothingToUndo');
  return commit(play, () => handlersOf(game).offer(play, game, by, kind));
}

export function resignGame(play: PlayContext, actor: Actor, game: AnyGame): AnyGame {
  requirePlaying(play, actor, game);
  return commit(play, () => handlersOf(game).leave(play, game, requireSeat(game, actor)));
}
