import type { Challenge, Terms } from '../store/challenges.js';
import { type Actor, type Club, transact } from './club.js';
import { MAX_OPEN_CHALLENGES } from './limits.js';
import { refuse } from './problem.js';
import { requireAllowedChannel } from './servers.js';
import type { Sheet } from './sheet.js';
import { gameOn, requireRoom, seatPlayers, startMatch } from './starting.js';
import { DAY } from './time.js';
import { change } from './turns.js';

export function issueChallenge(
  club: Club,
  actor: Actor,
  opponentId: string | null,
  terms: Terms,
  rematchOf: number | null = null,
): Challenge {
  const { store } = club;
  const { userId, realmId, now } = actor;
  requireAllowedChannel(club, actor);
  if (opponentId === userId) refuse('challengeSelf');
  if (opponentId !== null && !store.players.get(opponentId).challenges) refuse('challengesOff');
  requireRoom(club, actor, userId);
  const open = store.challenges.madeBy(userId, now);
  if (open.length >= MAX_OPEN_CHALLENGES) {
    refuse({ reason: 'tooManyChallenges', limit: MAX_OPEN_CHALLENGES, retryAt: open[0].expiresAt });
  }
  return transact(club, () => {
    store.members.enrol(userId, realmId, actor.name);
    return store.challenges.add({ realmId, challengerId: userId, opponentId, terms, rematchOf, expiresAt: now + DAY });
  });
}

function openChallenge(club: Club, actor: Actor, id: number): Challenge {
  const challenge = club.store.challenges.get(id);
  return challenge?.realmId === actor.realmId && challenge.expiresAt > actor.now ? challenge : refuse('challengeGone');
}

export function acceptChallenge(club: Club, actor: Actor, id: number): Sheet {
  const { challengerId, opponentId, terms, rematchOf } = openChallenge(club, actor, id);
  if (challengerId === actor.userId) refuse('ownChallenge');
  if (opponentId !== null && opponentId !== actor.userId) refuse('notYourChallenge');
  requireAllowedChannel(club, actor);
  for (const userId of [actor.userId, challengerId]) requireRoom(club, actor, userId);
  return change(club, actor, () => {
    club.store.challenges.remove(id);
    const { control, rated, series } = terms;
    const players = seatPlayers(club, challengerId, terms.color, actor.userId);
    const match = startMatch(club, actor, { kind: 'people', players, game: gameOn(terms), control, rated, series });
    if (rematchOf !== null) club.store.matches.setRematch(rematchOf, match.id);
    return match;
  });
}

export function declineChallenge(club: Club, actor: Actor, id: number): void {
  const { challengerId, opponentId } = openChallenge(club, actor, id);
  if (opponentId !== actor.userId) refuse(challengerId === actor.userId ? 'ownChallenge' : 'notYourChallenge');
  transact(club, () => club.store.challenges.remove(id));
}

export function cancelChallenge(club: Club, actor: Actor, id: number): void {
  if (openChallenge(club, actor, id).challengerId !== actor.userId) refuse('notChallenger');
  transact(club, () => club.store.challenges.remove(id));
}
