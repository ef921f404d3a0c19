import type { Game } from '../../engine/game.js';
import { NO_MOVE } from '../../engine/move.js';
import type { Clock, TimeControl } from '../../model/clock.js';
import type { SeatedGame } from '../../model/game.js';
import { commit, type PlayContext } from '../context.js';
import { newClock, nextAlarm } from './clock.js';
import { announceNew, type Destination } from './save.js';

export interface Setup extends Pick<SeatedGame, 'scopeId' | 'source' | 'seats'> {
  /** The rules, and the position to start from. */
  readonly opening: Game;
  readonly control?: TimeControl | null;
  /** In place of the one that `control` gives. */
  readonly clock?: Clock;
  readonly rated?: boolean;
  readonly level?: number;
  readonly presentAt?: SeatedGame['presentAt'];
  readonly series?: SeatedGame['series'];
}

/** Starts a game between members of the scope. It needs no interaction: its first board is owed like any other. */
export function startGame(play: PlayContext, setup: Setup, destination: Destination): SeatedGame {
  const { scopeId, source, seats, opening, control, rated = false, level = null, series = null } = setup;
  const startedAt = play.time.wall();
  return commit(play, () => {
    const game: SeatedGame = {
      ...opening,
      kind: 'game',
      id: play.store.numbers.take(scopeId, startedAt),
      scopeId,
      startedAt,
      draft: NO_MOVE,
      hint: null,
      revision: 0,
      source,
      seats,
      level,
      rated,
      presentAt: setup.presentAt ?? [startedAt, startedAt],
      series,
      clock: setup.clock ?? (control ? newClock(control) : null),
      idleSince: play.playTime.now(),
      offers: [],
      ending: null,
      ratingChanges: null,
      rematchId: null,
    };
    play.store.games.add(game, nextAlarm(game).at);
    announceNew(play, game, destination);
    return game;
  });
}
