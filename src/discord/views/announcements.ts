import type { Translator } from '../../locales/translator.js';
import type { Announcement } from '../../model/announcement.js';
import { rulingOf } from '../../play/arbiters/rulings.js';
import type { PlayContext } from '../../play/context.js';
import type { Message } from '../message.js';
import { rulingView } from './ruling.js';

/** What an announcement should say now. */
export interface Wording {
  readonly message: Message;
  /** Nothing more will change, so it need not be remembered. */
  readonly isFinal?: boolean;
  /** Whether it comes back if somebody deletes it. */
  readonly isReposted?: boolean;
}

/** `undefined` has the message deleted. */
export function announcementView(play: PlayContext, { topic }: Announcement, t: Translator): Wording | undefined {
  switch (topic.kind) {
    case 'ruling': {
      const ruling = rulingOf(play, topic.rulingId);
      return ruling && { message: rulingView(play, ruling, true, t), isFinal: true };
    }
    case 'tournament':
      return undefined;
  }
}
