import type { Challenge, Terms } from '../../model/challenge.js';
import type { SeatedGame } from '../../model/game.js';
import { DAY } from '../../model/time.js';
import { enrol } from '../accounts/names.js';
import { requireMayPlayRated } from '../conduct/aborts.js';
import { requireNotBlocked } from '../conduct/blocks.js';
import { clearUnaccepted, countUnaccepted, requireNotPestering, uncountLatest } from '../conduct/pestering.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { startGame } from '../games/start.js';
import { refuse } from '../problem.js';
import { requireAllowedChannel } from '../servers/settings.js';
import { requireRoomForChallenge, requireRoomForGame } from './limits.js';
import { openingOf, seatPlayers } from './terms.js';

const OPEN_FOR = DAY;

export function issueChallenge(
  play: PlayContext,
  actor: Actor,
  opponentId: string | null,
  terms: Terms,
  rematchOf: number | null = null,
): Challenge {
  const { userId: challengerId, scopeId } = actor;
  requireAllowedChannel(play, actor);
  if (opponentId === challengerId) refuse('challengeSelf');
  if (opponentId !== null && !play.store.players.get(opponentId).challenges) refuse('challengesOff');
  if (opponentId !== null) requireNotBlocked(play, actor, opponentId);
  requireRoomForGame(play, actor, challengerId);
  requireRoomForChallenge(play, actor);
  requireNotPestering(play, challengerId, opponentId);
  if (terms.rated) requireMayPlayRated(play, actor, challengerId);
  const expiresAt = play.time.wall() + OPEN_FOR;
  return commit(play, () => {
    enrol(play, actor);
    if (opponentId !== null) countUnaccepted(play, challengerId, opponentId);
    return play.store.challenges.add({ scopeId, challengerId, opponentId, terms, rematchOf, expiresAt });
  });
}

function requireOpen(play: PlayContext, actor: Actor, id: number): Challenge {
  const challenge = play.store.challenges.get(id);
  const isOpen = challenge?.scopeId === actor.scopeId && challenge.expiresAt > play.time.wall();
  return isOpen ? challenge : refuse('challengeGone');
}

/** `messageId` is the challenge's message, if the board is to take its place. */
export function acceptChallenge(play: PlayContext, actor: Actor, id: number, messageId: string | null): SeatedGame {
  const { scopeId, challengerId, opponentId, terms, rematchOf, expiresAt } = requireOpen(play, actor, id);
  if (challengerId === actor.userId) refuse('ownChallenge');
  if (opponentId !== null && opponentId !== actor.userId) refuse('notYourChallenge');
  if (opponentId === null) requireNotBlocked(play, actor, challengerId);
  requireAllowedChannel(play, actor);
  for (const userId of [actor.userId, challengerId]) requireRoomForGame(play, actor, userId);
  const { control, series } = terms;
  const seats = seatPlayers(play, challengerId, terms.color, actor.userId);
  const rated = terms.rated && actor.isInstalled;
  const [asked, accepted] = [expiresAt - OPEN_FOR, play.time.wall()];
  const presentAt = seats[0] === challengerId ? ([asked, accepted] as const) : ([accepted, asked] as const);
  if (rated) for (const userId of seats) requireMayPlayRated(play, actor, userId);
  return commit(play, () => {
    if (messageId !== null) play.store.sideMessages.remove(messageId);
    play.store.challenges.remove(id);
    enrol(play, actor);
    clearUnaccepted(play, challengerId, actor.userId);
    const game = startGame(
      play,
      { scopeId, source: 'challenge', seats, opening: openingOf(terms), control, rated, series, presentAt },
      { ...actor, messageId },
    );
    if (rematchOf !== null) play.store.games.setRematch(rematchOf, game.id);
    return game;
  });
}

export function declineChallenge(play: PlayContext, actor: Actor, id: number): void {
  const { challengerId, opponentId } = requireOpen(play, actor, id);
  if (opponentId !== actor.userId) refuse(challengerId === actor.userId ? 'ownChallenge' : 'notYourChallenge');
  commit(play, () => play.store.challenges.remove(id));
}

export function cancelChallenge(play: PlayContext, actor: Actor, id: number): void {
  const { challengerId, opponentId } = requireOpen(play, actor, id);
  if (challengerId !== actor.userId) refuse('notChallenger');
  commit(play, () => {
    play.store.challenges.remove(id);
    if (opponentId === null) countUnaccepted(play, challengerId, null);
  });
}

/** For one that nobody was shown, so that it counts for nothing. */
export function withdrawChallenge(play: PlayContext, { id, challengerId, opponentId }: Challenge): void {
  commit(play, () => {
    play.store.challenges.remove(id);
    if (opponentId !== null) uncountLatest(play, challengerId, opponentId);
  });
}

export function hasOutlivedChallenge(play: PlayContext, postedAt: number): boolean {
  return play.time.wall() >= postedAt + OPEN_FOR;
}

export interface OpenChallenge extends Challenge {
  readonly opponentName: string | null;
  readonly place: { readonly channelId: string; readonly messageId: string } | undefined;
}

/** Those that the actor has made in this scope. */
export function openChallenges({ store, time }: PlayContext, { userId, scopeId }: Actor): OpenChallenge[] {
  const made = store.challenges.madeBy(userId, time.wall()).filter((challenge) => challenge.scopeId === scopeId);
  return made.map((challenge) => ({
    ...challenge,
    opponentName: (challenge.opponentId && store.members.nameOf(challenge.opponentId, scopeId)) ?? null,
    place: store.sideMessages.ofChallenge(challenge.id),
  }));
}
