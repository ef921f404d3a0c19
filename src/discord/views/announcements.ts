import { type Translator, translatorFor } from '../../locales/translator.js';
import type { Announcement } from '../../model/announcement.js';
import { rulingOf } from '../../play/arbiters/rulings.js';
import type { PlayContext } from '../../play/context.js';
import { isPanelReplaced } from '../../play/lobby/playPanels.js';
import { titlesOf } from '../../play/seasons/champions.js';
import { puzzlePostOf } from '../../play/seasons/puzzlePost.js';
import { settingsOf } from '../../play/servers/settings.js';
import { championsView, puzzlePostView } from './news.js';
import { playPanelView } from './playPanel.js';
import { rulingView } from './ruling.js';
import { tournamentNotice } from './tournamentNotices.js';
import type { Wording } from './wording.js';

/** `undefined` has the message deleted. */
export function announcementView(play: PlayContext, announcement: Announcement, t: Translator): Wording | undefined {
  const { topic, scopeId, messageId } = announcement;
  switch (topic.kind) {
    case 'champion': {
      const titles = titlesOf(play, scopeId, topic.month);
      return titles.length > 0 ? { message: championsView(topic.month, titles, t), isDroppedInDoubt: true } : undefined;
    }
    case 'puzzle': {
      const post = puzzlePostOf(play, scopeId, topic.day);
      if (!post.isOpen && messageId === null) return undefined;
      return { message: puzzlePostView(post, t), isFinal: !post.isOpen, isDroppedInDoubt: true };
    }
    case 'playPanel': {
      if (isPanelReplaced(play, announcement)) return undefined;
      const settings = settingsOf(play, announcement);
      // It lasts longer than the language in which it was posted.
      return { message: playPanelView(settings, settings.language ? translatorFor(settings.language) : t) };
    }
    case 'ruling': {
      const ruling = rulingOf(play, topic.rulingId);
      return ruling && { message: rulingView(play, ruling, true, t), isFinal: true };
    }
    case 'tournament':
    case 'replaced':
    case 'checkIn':
    case 'bye':
    case 'tournamentEnd':
      return tournamentNotice(play, topic, t);
  }
}
