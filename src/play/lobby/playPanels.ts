import type { Announcement } from '../../model/announcement.js';
import { announce, announcementsLabelled, refreshAnnouncements } from '../boards/announcements.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { serverOf } from '../servers/presence.js';

const LABEL = 'playPanel';

/** Keeps a Play panel in step with the settings, where the bot can edit it. Its buttons work without that. */
export function keepPlayPanel(play: PlayContext, { scopeId, channelId, locale }: Actor, messageId: string): void {
  if (serverOf(play, scopeId).presence === 'absent') return;
  const topic = { kind: 'playPanel' } as const;
  commit(play, () => {
    refreshPlayPanels(play, scopeId);
    announce(play, { scopeId, channelId, locale, label: LABEL, topic, expiresAt: Number.MAX_SAFE_INTEGER }, messageId);
  });
}

export function refreshPlayPanels(play: PlayContext, scopeId: string): void {
  refreshAnnouncements(play, scopeId, LABEL);
}

/** A channel keeps only its newest. */
export function isPanelReplaced(play: PlayContext, { id, scopeId, channelId }: Announcement): boolean {
  return announcementsLabelled(play, scopeId, LABEL).some((other) => other.channelId === channelId && other.id > id);
}
