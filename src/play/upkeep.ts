import type { Match } from '../store/match.js';
import { type Alarm, nextAlarm } from './clock.js';
import { type Club, transact } from './club.js';
import { enforceDeadline, save } from './progress.js';
import { ageRatings } from './ratings.js';
import { type Sheet, sheetOf } from './sheet.js';
import { DAY } from './time.js';

/** Rows handled in one go, so that upkeep never holds up a move for long. */
const BATCH = 100;
const KEPT_AFTER_REMOVAL = 90 * DAY;

export interface Notice {
  readonly kind: Alarm['kind'];
  readonly sheet: Sheet;
}

/** Ends the matches that have run out of time, and returns what their players should now be told. */
export function ringAlarms(club: Club, now: number, limit: number): Notice[] {
  const playTime = club.uptime.provenPlayTime();
  const due = club.store.matches.withAlarmDue(playTime, limit);
  if (due.length === 0) return [];
  return transact(club, () =>
    due.map((id) => {
      const match = enforceDeadline(club, club.store.matches.get(id) as Match, playTime, now);
      if (match.ending) return { kind: 'timeout', sheet: sheetOf(club, match, now) };
      const { kind } = nextAlarm(match);
      const reminded = save(club, { ...match, clock: { ...match.clock, nudged: true, warned: kind === 'warning' } });
      return { kind, sheet: sheetOf(club, reminded, now) };
    }),
  );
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
