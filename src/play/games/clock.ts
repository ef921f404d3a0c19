import { currentPosition, type Game } from '../../engine/game.js';
import { type Clock, isLive, parseTimeControl, type TimeControl } from '../../model/clock.js';
import { bothHaveMoved, type SeatedGame } from '../../model/game.js';
import { withSide } from '../../model/players.js';
import { DAY, MINUTE, SECOND } from '../../model/time.js';

// Every time here is play time.

const LIVE_FIRST_MOVE = 10 * MINUTE;
const NUDGE_AFTER = 2 * MINUTE;
/** A game in which no clock runs does not stay open for ever. */
const PUT_AWAY_AFTER = 14 * DAY;

export interface Alarm {
  readonly kind: 'nudge' | 'warning' | 'timeout' | 'putAway';
  readonly at: number;
}

function millisecondsOf(control: TimeControl): { allowance: number; increment: number } {
  const parsed = parseTimeControl(control);
  if ('days' in parsed) return { allowance: parsed.days * DAY, increment: 0 };
  return { allowance: parsed.minutes * MINUTE, increment: parsed.increment * SECOND };
}

/** It waits, as it does after every move, until the player has been shown their turn. */
export function newClock(control: TimeControl): Clock {
  const { allowance } = millisecondsOf(control);
  return { control, left: [allowance, allowance], used: 0, since: null, nudged: false, warned: false };
}

function usedBy({ used, since }: Clock, now: number): number {
  return used + (since === null ? 0 : Math.max(0, now - since));
}

export function startClock(clock: Clock, now: number): Clock {
  return clock.since === null ? { ...clock, since: now } : clock;
}

export function stopClock(clock: Clock, now: number): Clock {
  return { ...clock, used: usedBy(clock, now), since: null };
}

/** What the player to move has left of this turn. */
export function timeLeft(game: Game, clock: Clock, now: number): number {
  const isFirstMove = isLive(clock.control) && !bothHaveMoved(game);
  return (
    (isFirstMove ? (clock.firstMove ?? LIVE_FIRST_MOVE) : clock.left[currentPosition(game).turn]) - usedBy(clock, now)
  );
}

/** Ends the running turn with a move. */
export function passClock(game: Game, clock: Clock, now: number): Clock {
  const { control, left, firstMove, earlier = [] } = clock;
  if (!isLive(control) || !bothHaveMoved(game)) return { ...newClock(control), left, firstMove };
  const mover = currentPosition(game).turn;
  // A move stands if it comes before the deadline is proven to have passed.
  const remaining = Math.max(0, timeLeft(game, clock, now)) + millisecondsOf(control).increment;
  return { ...newClock(control), left: withSide(left, mover, remaining), earlier: [...earlier, left[mover]] };
}

/** Both clocks as they stood when the first of these plies began. */
export function rewindClock(game: Game, clock: Clock, plies: number): Clock {
  const earlier = [...(clock.earlier ?? [])];
  let { left } = clock;
  for (let back = 1; back <= plies && earlier.length > 0; back++) {
    left = withSide(left, game.positions[game.moves.length - back].turn, earlier.pop() as number);
  }
  return { ...newClock(clock.control), left, earlier };
}

/** When the game ends, unless somebody acts. */
export function deadlineOf(game: SeatedGame): Alarm {
  const { clock, idleSince } = game;
  if (!clock || clock.since === null) return { kind: 'putAway', at: idleSince + PUT_AWAY_AFTER };
  return { kind: 'timeout', at: clock.since + timeLeft(game, clock, clock.since) };
}

export function nextAlarm(game: SeatedGame): Alarm {
  const { clock } = game;
  const deadline = deadlineOf(game);
  if (!clock || clock.since === null || isLive(clock.control) || clock.warned) return deadline;
  if (!clock.nudged) return { kind: 'nudge', at: clock.since + NUDGE_AFTER };
  return { kind: 'warning', at: deadline.at - Math.min(millisecondsOf(clock.control).allowance / 4, DAY) };
}
