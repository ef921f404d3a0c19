import { setImmediate } from 'node:timers/promises';
import { makeNotation } from '../engine/notation.js';
import type { Match } from '../store/match.js';
import { type Player, PREFERENCES, type Preference } from '../store/players.js';
import { type Actor, type Club, transact } from './club.js';
import { ratingsOf } from './profile.js';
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
export async function dataOf(club: Club, { userId, now }: Actor): Promise<object> {
  const { store } = club;
  const games: object[] = [];
  for (const id of store.matches.idsOf(userId)) {
    const match = store.matches.get(id);
    if (match) games.push(describe(match));
    if (games.length % MATCHES_BETWEEN_BREAKS === 0) await setImmediate();
  }
  return {
    id: userId,
    ...playerOf(club, userId),
    places: store.members.everywhere(userId).map((member) => ({
      ...member,
      ratings: ratingsOf(club, userId, member.realmId, now),
    })),
    challenges: store.challenges.madeBy(userId, now),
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

/** Resigns the actor's running games, then forgets the actor. Returns the games that opponents should hear about. */
export function erase(club: Club, { userId, now }: Actor): number[] {
  const { store } = club;
  const conceded = transact(club, () => {
    const running = store.members
      .everywhere(userId)
      .flatMap(({ realmId }) => store.listings.running(userId, realmId))
      .filter(({ kind }) => kind === 'people');
    for (const { id, color } of running) concede(club, store.matches.get(id) as Match, color, now);
    for (const part of [store.matches, store.challenges, store.ladders, store.members, store.players])
      part.forget(userId);
    return running.map(({ id }) => id);
  });
  store.flushLog();
  return conceded;
}
