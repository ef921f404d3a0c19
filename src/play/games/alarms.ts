import { HOUR } from '../../model/time.js';
import { commit, type PlayContext } from '../context.js';
import { nextAlarm } from './clock.js';
import { enforceDeadline } from './finish.js';
import { saveGame } from './save.js';

/** The games that are due a reminder or an end. */
export function dueAlarms(play: PlayContext, limit: number): number[] {
  return play.store.games.withAlarmDue(play.playTime.proven(), limit);
}

export function hasAlarmWithin(play: PlayContext, ms: number): boolean {
  return play.store.games.withAlarmDue(play.playTime.now() + ms, 1).length > 0;
}

export function ringAlarm(play: PlayContext, id: number): void {
  commit(play, () => {
    const now = play.playTime.proven();
    const due = play.store.games.get(id);
    if (!due) return;
    const game = enforceDeadline(play, due);
    const { kind, at } = nextAlarm(game);
    if (game.ending || !game.clock || at > now || (kind !== 'nudge' && kind !== 'warning')) {
      saveGame(play, game);
      return;
    }
    play.store.boards.setNotice(id, kind);
    play.events.changed(
      saveGame(play, { ...game, clock: { ...game.clock, nudged: true, warned: kind === 'warning' } }),
    );
  });
}

/** An alarm that fails must not stay first in line. */
export function postponeAlarm(play: PlayContext, id: number): void {
  commit(play, () => play.store.games.setAlarm(id, play.playTime.now() + HOUR));
}
