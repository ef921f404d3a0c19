import type { TrophyEvent } from '../../model/trophy.js';
import { commit, type PlayContext } from '../context.js';

const PODIUM = 3;

/** Replaces a tournament's trophies. Places may be shared, and those below the podium win nothing. */
export function setTournamentTrophies(
  play: PlayContext,
  event: TrophyEvent,
  places: readonly { userId: string; place: number }[],
): void {
  const { trophies } = play.store;
  commit(play, () => {
    trophies.removePlaces(event);
    for (const { userId, place } of places) if (place <= PODIUM) trophies.addPlace(event, userId, place);
  });
}
