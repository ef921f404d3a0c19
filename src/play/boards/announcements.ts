import type { Announcement } from '../../model/announcement.js';
import { commit, commitWithoutSync, type PlayContext } from '../context.js';

export type NewAnnouncement = Omit<Announcement, 'id' | 'digest' | 'changes' | 'messageId' | 'triedAt'>;

/** Owes a channel a message, which is retried until it is there. With `messageId`, it keeps that one up to date. */
export function announce(play: PlayContext, announcement: NewAnnouncement, messageId: string | null = null): void {
  const { scopeId, channelId, locale, label, topic, expiresAt } = announcement;
  commit(play, () => play.store.announcements.add({ scopeId, channelId, locale, label, topic, expiresAt, messageId }));
}

/** What these are about has changed. */
export function refreshAnnouncements(play: PlayContext, scopeId: string, label: string): void {
  commit(play, () => play.store.announcements.markChanged(scopeId, label));
}

export function announcementsLabelled(play: PlayContext, scopeId: string, label: string): Announcement[] {
  return play.store.announcements.labelled(scopeId, label);
}

export function announcementOf(play: PlayContext, id: number): Announcement | undefined {
  return play.store.announcements.get(id);
}

export function dueAnnouncements(play: PlayContext, after: number, limit: number): number[] {
  return play.store.announcements.due(after, limit);
}

/** `null` once the try is known to have posted nothing. */
export function noteAnnouncementTried(play: PlayContext, id: number, triedAt: number | null): void {
  commit(play, () => play.store.announcements.setTriedAt(id, triedAt));
}

export function noteAnnounced(play: PlayContext, announcement: Announcement): void {
  commitWithoutSync(play, () => play.store.announcements.setShown(announcement));
}

export function noteAnnouncementDeleted(play: PlayContext, id: number): void {
  commitWithoutSync(play, () => play.store.announcements.setUnposted(id));
}

export function forgetAnnouncement(play: PlayContext, id: number): void {
  commitWithoutSync(play, () => play.store.announcements.remove(id));
}
