import { DAY } from '../../model/time.js';
import type { Store } from '../../store/store.js';

// What an erasure must not lift stays under a pseudonym: hidden marks, blocks, and opponents' counts of wins.

const KEPT_FOR = 365 * DAY;

/** Call this while the user is still a member. */
export function keepRemains({ members, hiddenMarks, erasures }: Store, userId: string, now: number): void {
  for (const { scopeId, hidden } of members.everywhere(userId)) if (hidden) hiddenMarks.add(userId, scopeId);
  erasures.add(userId, now + KEPT_FOR);
}

/** What remains of a user who is back no longer expires. */
export function noteReturn({ erasures }: Store, userId: string): void {
  erasures.remove(userId);
}

export function restoreMark({ members, hiddenMarks }: Store, userId: string, scopeId: string): void {
  if (hiddenMarks.remove(userId, scopeId)) members.setHidden(userId, scopeId, true);
}
