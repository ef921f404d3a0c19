import type { Draft } from '../../engine/draft.js';
import { currentPosition, gameAt, outcomeOf, withMove } from '../../engine/game.js';
import { type Move, NO_MOVE } from '../../engine/move.js';
import type { SeatedGame } from '../../model/game.js';
import { withSide } from '../../model/players.js';
import type { PlayContext } from '../context.js';
import { passClock, rewindClock, startClock } from './clock.js';
import { finishGame } from './finish.js';
import { saveRevision } from './save.js';

/** Plays a legal move, and ends the game if the rules say so. */
export function playMove(play: PlayContext, game: SeatedGame, move: Move): SeatedGame {
  const now = play.playTime.now();
  const mover = currentPosition(game).turn;
  const next: SeatedGame = {
    ...game,
    ...withMove(game, move),
    draft: NO_MOVE,
    hint: null,
    clock: game.clock && passClock(game, game.clock, now),
    idleSince: now,
    presentAt: withSide(game.presentAt, mover, play.time.wall()),
    // A draw offer stands until the other side answers it or moves.
    offers: game.offers.filter(({ kind, by, declined }) => kind === 'draw' && by === mover && !declined),
  };
  const outcome = outcomeOf(next);
  return outcome ? finishGame(play, next, { reason: outcome.rule, winner: outcome.winner }) : saveRevision(play, next);
}

export function takeBack(play: PlayContext, game: SeatedGame, plies: number): SeatedGame {
  return saveRevision(play, {
    ...game,
    ...gameAt(game, game.moves.length - plies),
    draft: NO_MOVE,
    hint: null,
    clock: game.clock && rewindClock(game, game.clock, plies),
    idleSince: play.playTime.now(),
    offers: [],
  });
}

/** A player who begins a turn has seen it. */
export function saveDraft(play: PlayContext, game: SeatedGame, draft: Draft): SeatedGame {
  return saveRevision(play, { ...game, draft, clock: game.clock && startClock(game.clock, play.playTime.now()) });
}
