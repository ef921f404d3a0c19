import type { Match, Place } from '../store/match.js';
import { type Club, transact } from './club.js';

export interface Sighting {
  /** Whether the message is now the match's board. An older message never displaces a newer one. */
  readonly isCurrent: boolean;
  readonly displaced?: Place;
}

/** Notes that a message shows this match. */
export function noteBoard(club: Club, match: Match, place: Place & { readonly messageId: string }): Sighting {
  const { matches } = club.store;
  const known = matches.placeOf(match.id);
  if (!known) return { isCurrent: false };
  const age = BigInt(known.messageId ?? 0) - BigInt(place.messageId);
  if (age < 0n || match.unannounced) {
    transact(club, () => {
      if (age < 0n) matches.setPlace(match.id, place);
      if (match.unannounced) matches.setAnnounced(match.id);
    });
  }
  return { isCurrent: age <= 0n, displaced: age < 0n && known.messageId !== null ? known : undefined };
}
