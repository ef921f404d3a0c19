import { currentPosition } from '../../engine/game.js';
import { NO_MOVE } from '../../engine/move.js';
import { type Color, opposite } from '../../engine/position.js';
import { ABORTED, type Ending } from '../../model/ending.js';
import { bothHaveMoved, type FinishedGame, mayBeCalledOff, type SeatedGame } from '../../model/game.js';
import { commit, type PlayContext } from '../context.js';
import { deadlineOf } from './clock.js';
import { saveRevision } from './save.js';

/** Writes the result, and returns the game with all that listeners have added to it. */
export function finishGame(
  play: PlayContext,
  game: SeatedGame,
  ending: Ending,
  abortedBy: Color | null = null,
): SeatedGame {
  return commit(play, () => {
    const finished = saveRevision(play, { ...game, draft: NO_MOVE, offers: [], ending }) as FinishedGame;
    const endedAt = play.time.wall();
    play.store.games.saveEnding(finished, endedAt);
    play.events.finished(finished, endedAt, abortedBy);
    return play.store.games.get(game.id) as SeatedGame;
  });
}

/** Gives a finished game another result. Its board is redrawn where it stands. */
export function changeEnding(play: PlayContext, game: FinishedGame, ending: Ending): FinishedGame {
  const { games, boards } = play.store;
  const wasTold = boards.get(game.id)?.notice !== 'ending';
  const changed = saveRevision(play, { ...game, ending }) as FinishedGame;
  games.changeEnding(changed);
  if (wasTold) boards.clearNotice(game.id, 'ending');
  return changed;
}

/** Before both sides have moved, nobody loses a casual game, and any other is lost unplayed. */
function loseGame(play: PlayContext, game: SeatedGame, loser: Color, reason: 'resigned' | 'timeout'): SeatedGame {
  if (mayBeCalledOff(game)) return finishGame(play, game, ABORTED, loser);
  return finishGame(play, game, { reason: bothHaveMoved(game) ? reason : 'forfeit', winner: opposite(loser) });
}

/** Ends a game whose deadline has passed. Only proven time counts: an outage may have begun unnoticed. */
export function enforceDeadline(play: PlayContext, game: SeatedGame): SeatedGame {
  const { kind, at } = deadlineOf(game);
  if (game.ending || play.playTime.proven() < at) return game;
  return kind === 'timeout'
    ? loseGame(play, game, currentPosition(game).turn, 'timeout')
    : finishGame(play, game, ABORTED);
}

/** One side gives a game up, or is made to. A deadline that has already passed decides first. */
export function forfeitGame(play: PlayContext, running: SeatedGame, color: Color): SeatedGame {
  const game = enforceDeadline(play, running);
  return game.ending ? game : loseGame(play, game, color, 'resigned');
}
