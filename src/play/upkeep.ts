import type { Match } from '../store/match.js';
import { nextAlarm } from './clock.js';
import { type Club, transact } from './club.js';
import { Refused } from './problem.js';
import { cutOffAt, enforceDeadline, save } from './progress.js';
import { ageRatings } from './ratings.js';
import { type Sheet, sheetOf } from './sheet.js';
import { DAY } from './time.js';

/** Rows handled in one go, so that upkeep never holds up a move for long. */
const BATCH = 100;
const KEPT_AFTER_REMOVAL = 90 * DAY;

export interface Notice {
  readonly kind: 'nudge' | 'warning' | 'ending';
  readonly sheet: Sheet;
}

/** The matches that are due a reminder, a timeout or an announcement. */
export function dueAlarms(club: Club, limit: number): number[] {
  return club.store.matches.withAlarmDue(club.uptime.provenPlayTime(), limit);
}

/** Acts on a due alarm, and returns what the players should now be told. */
export function ringAlarm(club: Club, id: number, now: number): Notice | undefined {
  try {
    return transact(club, () => ring(club, club.store.matches.get(id) as Match, now));
  } catch (error) {
    // A damaged match would otherwise stay first in line for ever.
    if (!(error instanceof Refused)) club.store.matches.clearAlarm(id);
    throw error;
  }
}

function ring(club: Club, due: Match, now: number): Notice | undefined {
  const match = enforceDeadline(club, due, club.uptime.provenPlayTime(), now);
  if (match.ending || cutOffAt(club, match) !== undefined) {
    // An ending is announced once. A server that comes back has its alarms set anew.
    club.store.matches.clearAlarm(match.id);
    return match.ending ? { kind: 'ending', sheet: sheetOf(club, match, now) } : undefined;
  }
  const kind = nextAlarm(match).kind === 'nudge' ? 'nudge' : 'warning';
  const reminded = save(club, { ...match, clock: { ...match.clock, nudged: true, warned: kind === 'warning' } });
  return { kind, sheet: sheetOf(club, reminded, now) };
}

/** One small step of everything that grows old. */
export function tidyUp(club: Club, now: number): void {
  const { store } = club;
  transact(club, () => {
    store.challenges.removeExpired(now);
    ageRatings(store, now, BATCH);
    store.ladders.purgeRetired(BATCH);
    const departed = store.servers.removedBefore(now - KEPT_AFTER_REMOVAL);
    if (departed === undefined) return;
    store.ladders.retire(departed);
    store.servers.purge(departed, BATCH);
  });
}
