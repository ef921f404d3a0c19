import type { Pair } from './players.js';

/** Minutes each plus seconds a move, or days for each move. */
export type TimeControl = `${number}+${number}` | `${number}d`;

/** The usual ones, which are offered. Any other within `CLOCK_LIMITS` can be typed. */
export const TIME_CONTROLS: readonly TimeControl[] = ['3+2', '5+5', '10+5', '15+10', '1d', '3d', '7d', '14d'];

export const CLOCK_LIMITS = { minutes: 180, seconds: 180, days: 14 } as const;

export function isLive(control: TimeControl): boolean {
  return control.includes('+');
}

export function parseTimeControl(control: TimeControl): { minutes: number; increment: number } | { days: number } {
  const [amount, increment] = control.split('+').map((part) => Number.parseInt(part, 10));
  return isLive(control) ? { minutes: amount, increment } : { days: amount };
}

export interface Clock {
  readonly control: TimeControl;
  /** Milliseconds left when this turn began. */
  readonly left: Pair<number>;
  /** Milliseconds for each side's first move on a live clock, if not the usual. */
  readonly firstMove?: number;
  /** What each timed ply's player had left when it began, for take-backs. The last is the latest. */
  readonly earlier?: readonly number[];
  /** Milliseconds of this turn that were spent before the clock last stopped. */
  readonly used: number;
  /** When it last started, in play time. `null` while it waits for the player to be shown the turn. */
  readonly since: number | null;
  /** Whether the player to move has been told of their turn, and of their deadline. */
  readonly nudged: boolean;
  readonly warned: boolean;
}
