import type { Announcement } from '../../model/announcement.js';
import type { Place } from '../../model/board.js';
import { type Act, LONGEST_REASON, type Ruling } from '../../model/ruling.js';
import { DAY } from '../../model/time.js';
import { announce, announcementsLabelled } from '../boards/announcements.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { refuse } from '../problem.js';

/** For this long a channel that takes no message is tried again. */
const POSTED_WITHIN = 14 * DAY;

function labelOfRuling(id: number): string {
  return `ruling:${id}`;
}

/** Records an act, and owes `place` a message about it. Call it in the act's transaction: it refuses a bad reason. */
export function postRuling(
  play: PlayContext,
  actor: Actor,
  { players = [], ...act }: Act & Partial<Pick<Ruling, 'players'>>,
  typedReason: string,
  { channelId, locale }: Pick<Place, 'channelId' | 'locale'>,
): Ruling {
  const reason = typedReason.replace(/\s+/g, ' ').trim();
  if (!/[\p{L}\p{N}]/u.test(reason.replace(/\p{Default_Ignorable_Code_Point}/gu, ''))) refuse('noReason');
  if ([...reason].length > LONGEST_REASON) refuse({ reason: 'longReason', limit: LONGEST_REASON });
  const { scopeId, userId: arbiterId, name: arbiterName } = actor;
  const madeAt = play.time.wall();
  const ruling = { scopeId, madeAt, arbiterId, arbiterName, act, players, reason };
  return commit(play, () => {
    const id = play.store.rulings.add(ruling);
    announce(play, {
      scopeId,
      channelId,
      locale: actor.serverLocale ?? locale,
      label: labelOfRuling(id),
      topic: { kind: 'ruling', rulingId: id },
      expiresAt: madeAt + POSTED_WITHIN,
    });
    return { ...ruling, id };
  });
}

export function rulingOf(play: PlayContext, id: number): Ruling | undefined {
  return play.store.rulings.get(id);
}

/** Of a ruling that has only just been made. */
export function announcementOfRuling(play: PlayContext, { id, scopeId }: Ruling): Announcement {
  return announcementsLabelled(play, scopeId, labelOfRuling(id))[0];
}
