import { currentPosition } from '../engine/game.js';
import { WHITE } from '../engine/position.js';
import type { Clock, Match, TimeControl } from '../store/match.js';
import { DAY, HOUR, MINUTE, SECOND } from './time.js';

export const TIME_CONTROLS: readonly TimeControl[] = ['3+2', '5+5', '10+5', '15+10', '1d', '3d', '7d', '14d'];

/** Games against the computer and puzzles show no clock, but do not stay open for ever. */
export const SOLO_CONTROL: TimeControl = '14d';
const PUZZLE_PATIENCE = HOUR;

const LIVE_FIRST_MOVE = 10 * MINUTE;
const NUDGE_AFTER = 2 * MINUTE;

type Timed = Pick<Match, 'kind' | 'reachable' | 'game' | 'clock'>;

interface Alarm {
  readonly kind: 'nudge' | 'warning' | 'timeout';
  /** In play time. */
  readonly at: number;
}

export function isLive(control: TimeControl): boolean {
  return control.includes('+');
}

function allowance(control: TimeControl): number {
  return Number.parseInt(control, 10) * (isLive(control) ? MINUTE : DAY);
}

export function newClock(control: TimeControl, playTime: number, nudged: boolean): Clock {
  return { control, left: [allowance(control), allowance(control)], since: playTime, nudged, warned: false };
}

export function bothHaveMoved({ game }: Pick<Match, 'game'>): boolean {
  return game.moves.length >= 2;
}

export function deadlineOf(match: Timed): number {
  const { control, left, since } = match.clock;
  if (match.kind === 'puzzle') return since + PUZZLE_PATIENCE;
  if (isLive(control) && !bothHaveMoved(match)) return since + LIVE_FIRST_MOVE;
  return since + left[currentPosition(match.game).turn];
}

/** Ends the running turn and starts the next. Only a move earns the increment; a take-back does not. */
export function passClock(match: Timed, playTime: number, moved: boolean): Clock {
  const { control, left, since } = match.clock;
  const next = { control, left, since: playTime, nudged: false, warned: false };
  if (!isLive(control) || !bothHaveMoved(match)) return next;
  const mover = currentPosition(match.game).turn;
  const increment = moved ? Number(control.split('+')[1]) * SECOND : 0;
  const remaining = left[mover] - Math.max(0, playTime - since) + increment;
  return { ...next, left: mover === WHITE ? [remaining, left[1]] : [left[0], remaining] };
}

export function nextAlarm(match: Timed): Alarm {
  const { control, since, nudged, warned } = match.clock;
  const deadline = deadlineOf(match);
  if (match.kind === 'people' && match.reachable && !isLive(control)) {
    if (!nudged) return { kind: 'nudge', at: since + NUDGE_AFTER };
    if (!warned) return { kind: 'warning', at: deadline - Math.min(allowance(control) / 4, DAY) };
  }
  return { kind: 'timeout', at: deadline };
}
