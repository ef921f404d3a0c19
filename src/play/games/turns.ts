import type { Draft } from '../../engine/draft.js';
import { gameAt, outcomeOf, withMove } from '../../engine/game.js';
import { type Move, NO_MOVE } from '../../engine/move.js';
import type { SeatedGame } from '../../model/game.js';
import type { PlayContext } from '../context.js';
import { passClock, startClock } from './clock.js';
import { finishGame } from './finish.js';
import { saveRevision } from './save.js';

/** Plays a legal move, and ends the game if the rules say so. */
export function playMove(play: PlayContext, game: SeatedGame, move: Move): SeatedGame {
  const next = { ...afterTurn(play, game, true), ...withMove(game, move) };
  const outcome = outcomeOf(next);
  return outcome ? finishGame(play, next, { reason: outcome.rule, winner: outcome.winner }) : saveRevision(play, next);
}

export function takeBack(play: PlayContext, game: SeatedGame, plies: number): SeatedGame {
  return saveRevision(play, { ...afterTurn(play, game, false), ...gameAt(game, game.moves.length - plies) });
}

/** A player who begins a turn has seen it. */
export function saveDraft(play: PlayContext, game: SeatedGame, draft: Draft): SeatedGame {
  return saveRevision(play, { ...game, draft, clock: game.clock && startClock(game.clock, play.playTime.now()) });
}

function afterTurn(play: PlayContext, game: SeatedGame, moved: boolean): SeatedGame {
  const now = play.playTime.now();
  const clock = game.clock && passClock(game, game.clock, now, moved);
  return { ...game, clock, idleSince: now, draft: NO_MOVE, offers: [] };
}
