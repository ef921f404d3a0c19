import { type Clock, parseTimeControl, type TimeControl } from '../../model/clock.js';
import { DAY, MINUTE, SECOND } from '../../model/time.js';
import type { Stage, Tournament } from '../../model/tournament.js';
import { newClock } from '../games/clock.js';

/** For a first move on a live clock. An arena's players are at hand, and others have to be called. */
const FIRST_MOVE = { arena: 90 * SECOND, round: 3 * MINUTE };
const BLACK_SHARE_IN_DECIDER = 0.75;
/** A game has time for this many moves each on a live clock, and for this many turns that use all their days. */
const MOVES_IN_ROUND = 100;
const FULL_TURNS_IN_ROUND = 30;
/** For boards that have to queue. */
const SLACK = 5 * MINUTE;

function faster(control: TimeControl): TimeControl {
  const time = parseTimeControl(control);
  if ('days' in time) return `${Math.ceil(time.days / 2)}d`;
  return `${Math.ceil(time.minutes / 2)}+${Math.min(time.increment, Math.max(2, Math.floor(time.increment / 2)))}`;
}

export function clockFor({ control, format }: Tournament, stage: Stage): Clock {
  const clock = newClock(stage === 'regular' ? control : faster(control));
  const [white, black] = clock.left;
  return {
    ...clock,
    left: [white, stage === 'decider' ? black * BLACK_SHARE_IN_DECIDER : black],
    firstMove: FIRST_MOVE[format === 'arena' ? 'arena' : 'round'],
  };
}

/** How long a game may hold up its round. */
export function longestGame(control: TimeControl): number {
  const time = parseTimeControl(control);
  if ('days' in time) return FULL_TURNS_IN_ROUND * time.days * DAY;
  return 2 * (FIRST_MOVE.round + time.minutes * MINUTE + MOVES_IN_ROUND * time.increment * SECOND) + SLACK;
}
