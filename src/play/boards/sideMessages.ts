import type { SideMessage } from '../../model/sideMessage.js';
import { commitWithoutSync, type PlayContext } from '../context.js';

/** Losing one of these to a power cut costs an untidy channel, so they need not wait for the disk. */
function write(play: PlayContext, change: (table: PlayContext['store']['sideMessages']) => void): void {
  commitWithoutSync(play, () => change(play.store.sideMessages));
}

/** A game has one reminder at most, and one offer of each kind from each side. */
export function trackSideMessage(play: PlayContext, message: Omit<SideMessage, 'id'>): void {
  write(play, (table) => {
    if (message.subject.kind === 'reminder') table.retireReminders(message.gameId as number);
    if (message.subject.kind === 'offer') table.retireOffers(message.gameId as number, message.subject.offer);
    table.add(message);
  });
}

export function forgetSideMessage(play: PlayContext, messageId: string): void {
  write(play, (table) => table.remove(messageId));
}

export function noteSideMessageEdited(play: PlayContext, id: number, digest: string): void {
  write(play, (table) => table.setDigest(id, digest));
}

export function noteSideMessageUpToDate(play: PlayContext, id: number): void {
  write(play, (table) => table.setUpToDate(id));
}

export function isTracked(play: PlayContext, messageId: string): boolean {
  return play.store.sideMessages.has(messageId);
}

export function dueSideMessages(play: PlayContext, limit: number): number[] {
  return play.store.sideMessages.due(limit);
}

export function sideMessageOf(play: PlayContext, id: number): SideMessage | undefined {
  return play.store.sideMessages.get(id);
}
