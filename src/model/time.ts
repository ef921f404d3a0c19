export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** In milliseconds. */
export interface TimeSource {
  /** Since 1970, for dates. It may jump. */
  wall(): number;
  /** From any start, for durations. It never jumps. */
  monotonic(): number;
}
