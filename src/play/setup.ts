import type { Computer } from '../computer/computer.js';
import type { TimeSource } from '../model/time.js';
import type { Store } from '../store/store.js';
import { creditPlayers } from './accounts/results.js';
import { noteOpening } from './analysis/openings.js';
import { noteAbort } from './conduct/aborts.js';
import type { PlayContext } from './context.js';
import { GameEvents } from './events.js';
import { HeavyWork } from './heavyWork.js';
import { PlayTime } from './playTime.js';
import { rateGame } from './ratings/ratings.js';
import { noteTournamentResult } from './tournaments/results.js';

/** Makes the context, and subscribes the features that follow from a result. */
export function makePlayContext(store: Store, computer: Computer, time: TimeSource, random: () => number): PlayContext {
  const events = new GameEvents();
  events.onFinished((game) => creditPlayers(store, game));
  events.onFinished((game, endedAt) => rateGame(store, game, endedAt));
  events.onFinished((game, endedAt, abortedBy) => noteAbort(store, game, abortedBy, endedAt));
  events.onFinished((game) => noteOpening(store, game));
  events.onResultChanged((game) => noteOpening(store, game));
  const playTime = new PlayTime(store.playTime, time.monotonic);
  const play = { store, computer, events, time, playTime, heavyWork: new HeavyWork(time), random };
  events.onFinished((game) => noteTournamentResult(play, game));
  events.onResultChanged((game) => noteTournamentResult(play, game));
  return play;
}
