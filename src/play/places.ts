import type { Match, Place } from '../store/match.js';
import { type Club, transact } from './club.js';

export interface Sighting {
  /** The message is now the match's board, or an older one, or a copy in a channel where the match is not played. */
  readonly role: 'current' | 'old' | 'copy';
  readonly displaced?: Place;
}

/**
 * Notes that a message shows this match. A game between people stays in its channel unless told to move, or a
 * player could take it, with its reminders, out of the opponent's sight.
 */
export function noteBoard(
  club: Club,
  match: Match,
  place: Place & { readonly messageId: string },
  mayMove: boolean,
): Sighting {
  const { matches } = club.store;
  const known = matches.placeOf(match.id);
  const isSettled = match.kind === 'people' && !mayMove && known?.messageId !== null;
  if (!known || (isSettled && known.channelId !== place.channelId)) return { role: 'copy' };
  const age = BigInt(known.messageId ?? 0) - BigInt(place.messageId);
  if (age < 0n || match.unannounced) {
    transact(club, () => {
      if (age < 0n) matches.setPlace(match.id, place);
      if (match.unannounced) matches.setAnnounced(match.id);
    });
  }
  return { role: age <= 0n ? 'current' : 'old', displaced: age < 0n && known.messageId !== null ? known : undefined };
}
