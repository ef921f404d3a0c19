import type { Member } from '../../model/players.js';
import { endOfMonth, monthOf } from '../../model/rating.js';
import type { Trophy, TrophyEvent } from '../../model/trophy.js';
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

/** Newest first. A hidden player has won no month. */
export function trophiesOf({ store, time }: PlayContext, { userId, scopeId, hidden }: Member): Trophy[] {
  const { seasons, trophies } = store;
  const led = seasons
    .laddersOf(scopeId)
    .flatMap(({ id, archivedAt }) => seasons.ledBy(userId, id, monthOf(archivedAt ?? time.wall())));
  const months = (hidden ? [] : [...led, ...trophies.monthsOf(userId, scopeId)]).map(
    ({ month, variant }): Trophy => ({ kind: 'month', month, variant, wonAt: endOfMonth(month) }),
  );
  return [...months, ...trophies.placesOf(userId, scopeId)].sort((a, b) => b.wonAt - a.wonAt);
}
