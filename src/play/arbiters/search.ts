import type { Watchable } from '../../model/listing.js';
import type { InSight } from '../../model/sight.js';
import type { Actor, PlayContext } from '../context.js';
import { numberIn } from '../whichGame.js';
import { type Gameless, gamelessHere } from './pairings.js';

/** How many of a server's latest numbers are searched, besides its running games. */
const REACH = 1000;

/** What an arbiter may rule on, where each typed word is in a player's name or begins the number. The likeliest first. */
export function searchGames(
  play: PlayContext,
  actor: Actor,
  inSight: InSight,
  typed: string,
): (Watchable | Gameless)[] {
  if (!actor.isArbiter) return [];
  const number = numberIn({ text: typed.trim() }) ?? null;
  const words = typed.toLowerCase().match(/[^\s@#–]+/g) ?? [];
  const fits = (id: number | null, names: readonly (string | null)[]): boolean =>
    words.every(
      (word) => String(id ?? '').startsWith(word) || names.some((name) => name?.toLowerCase().includes(word)),
    );
  const games = play.store.listings
    .lately(actor.userId, actor.scopeId, inSight, REACH, number)
    .filter(({ id, seats, names }) => !seats.includes(actor.userId) && (id === number || fits(id, names)));
  const gameless = gamelessHere(play, actor).filter(({ pairing, entrants }) =>
    fits(
      pairing.gameId,
      entrants.map(({ name }) => name),
    ),
  );
  const nearness = (found: Watchable | Gameless): number => {
    if ('pairing' in found) return number !== null && found.pairing.gameId === number ? 0 : 2;
    return found.id === number ? 0 : found.channelId === actor.channelId ? 1 : 3;
  };
  return [...games, ...gameless].sort((a, b) => nearness(a) - nearness(b));
}
