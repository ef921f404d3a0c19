import type { Translator } from '../../locales/translator.js';
import type { Announcement } from '../../model/announcement.js';
import { rulingOf } from '../../play/arbiters/rulings.js';
import type { PlayContext } from '../../play/context.js';
import { rulingView } from './ruling.js';
import { tournamentNotice } from './tournamentNotices.js';
import type { Wording } from './wording.js';

/** `undefined` has the message deleted. */
export function announcementView(play: PlayContext, { topic }: Announcement, t: Translator): Wording | undefined {
  switch (topic.kind) {
    case 'ruling': {
      const ruling = rulingOf(play, topic.rulingId);
      return ruling && { message: rulingView(play, ruling, true, t), isFinal: true };
    }
    case 'tournament':
    case 'checkIn':
    case 'bye':
    case 'tournamentEnd':
      return tournamentNotice(play, topic, t);
  }
}
