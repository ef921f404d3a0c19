import { setImmediate } from 'node:timers/promises';
import { makeNotation } from '../engine/notation.js';
import type { Match } from '../store/match.js';
import { type Player, PREFERENCES, type Preference } from '../store/players.js';
import { type Actor, type Club, transact } from './club.js';
import { termsOf } from './rematch.js';
import { concede } from './turns.js';

export { type Player, PREFERENCES, type Preference };

const MATCHES_BETWEEN_BREAKS = 100;

export function playerOf(club: Club, userId: string): Player {
  return club.store.players.get(userId);
}

export function setPreference(club: Club, actor: Actor, preference: Preference, value: boolean): void {
  transact(club, () => club.store.players.change(actor.userId, { [preference]: value }));
}

/** Everything stored about the actor, in every realm. */
export async function dataOf(club: Club, { userId }: Actor): Promise<object> {
  const { store } = club;
  const games: object[] = [];
  for (const id of store.matches.idsOf(userId)) {
    const match = store.matches.get(id);
    if (match) games.push(describe(match));
    if (games.length % MATCHES_BETWEEN_BREAKS === 0) await setImmediate();
  }
  return {
    id: userId,
    profile: playerOf(club, userId),
    places: store.members.everywhere(userId),
    headToHead: store.members.rivalsOf(userId),
    ...store.ladders.everythingOf(userId),
    challenges: store.challenges.naming(userId),
    games,
  };
}

function describe(match: Match): object {
  const { id, kind, realmId, channelId, players, names, level, game, ending } = match;
  const { color: _, ...terms } = termsOf(match);
  const moves = game.moves.map((move) => makeNotation(game.rules.board, move)).join(' ');
  const startedAt = new Date(match.startedAt).toISOString();
  return { id, kind, realmId, channelId, startedAt, players, names, level, ...terms, moves, ending };
}

/** Resigns the actor's running games, then forgets the actor. */
export function erase(club: Club, { userId, now }: Actor): void {
  const { store } = club;
  transact(club, () => {
    const running = store.members.everywhere(userId).flatMap(({ realmId }) => store.listings.running(userId, realmId));
    for (const { id, color } of running) concede(club, store.matches.get(id) as Match, color, now);
    for (const part of [store.matches, store.challenges, store.ladders, store.members, store.players]) {
      part.forget(userId);
    }
  });
  store.flushLog();
}
