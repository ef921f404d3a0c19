import { currentPosition } from '../../engine/game.js';
import type { Color } from '../../engine/position.js';
import type { SeatedGame } from '../../model/game.js';
import type { PlayContext } from '../context.js';
import { deadlineOf, nextAlarm, startClock, stopClock } from './clock.js';
import { saveGame } from './save.js';

/** Stops the clock as of this play time, unless it had already run out. */
export function pauseClock(play: PlayContext, game: SeatedGame, at: number): void {
  const { clock, ending } = game;
  if (ending || !clock || clock.since === null || deadlineOf(game).at <= at) return;
  saveGame(play, { ...game, clock: stopClock(clock, at), idleSince: at });
}

/** Starts the clock of a player who has seen this game's turn. `pinged` sides need no nudge. */
export function resumeClock(play: PlayContext, game: SeatedGame, pinged: readonly Color[]): void {
  // It may have been stopped or started since the game was read.
  const stored = game.ending ? null : play.store.games.clockOf(game.id);
  if (!stored) return;
  const nudged = stored.nudged || pinged.includes(currentPosition(game).turn);
  if (stored.since !== null && nudged === stored.nudged) return;
  const clock = { ...startClock(stored, play.playTime.now()), nudged };
  play.store.games.saveClock(game.id, clock, nextAlarm({ ...game, clock }).at);
}
