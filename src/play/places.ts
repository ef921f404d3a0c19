import { currentPosition } from '../engine/game.js';
import type { Color } from '../engine/position.js';
import type { Match, Place } from '../store/match.js';
import { nextAlarm } from './clock.js';
import { type Club, transact } from './club.js';

export interface Sighting {
  /** The message is now the match's board, or an older one, or a copy in a channel where the match is not played. */
  readonly role: 'current' | 'old' | 'copy';
  readonly displaced?: Place;
}

/** A message that shows a match. */
export interface Showing extends Place {
  readonly messageId: string;
  /** The sides that it pinged. */
  readonly notified?: readonly Color[];
}

/**
 * Notes that a message shows this match. A game between people stays in its channel unless told to move, or a player
 * could take it, with its reminders, out of the opponent's sight.
 */
export function noteBoard(club: Club, match: Match, showing: Showing, mayMove: boolean): Sighting {
  const { store } = club;
  const known = store.matches.placeOf(match.id);
  const isSettled = match.kind === 'people' && !mayMove && known?.messageId !== null;
  if (!known || (isSettled && known.channelId !== showing.channelId)) return { role: 'copy' };
  const age = BigInt(known.messageId ?? 0) - BigInt(showing.messageId);
  const note = (): void => {
    if (age < 0n) store.matches.setPlace(match.id, showing);
    if (match.unannounced) store.matches.setAnnounced(match.id);
    if (!match.ending && !match.clock.nudged && showing.notified?.includes(currentPosition(match.game).turn)) {
      store.matches.setNudged(match, nextAlarm({ ...match, clock: { ...match.clock, nudged: true } }).at);
    }
  };
  // Losing this to a power cut costs an untidied board or a second ping, so it need not wait for the disk.
  if (age < 0n || match.unannounced) store.withoutSync(() => transact(club, note));
  return { role: age <= 0n ? 'current' : 'old', displaced: age < 0n && known.messageId !== null ? known : undefined };
}
