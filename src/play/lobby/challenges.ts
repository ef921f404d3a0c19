import type { Challenge, Terms } from '../../model/challenge.js';
import { LIVE_OPEN_FOR } from '../../model/challenge.js';
import { isLive } from '../../model/clock.js';
import type { SeatedGame } from '../../model/game.js';
import { DAY } from '../../model/time.js';
import { enrol } from '../accounts/names.js';
import { requireMayPlayRated } from '../conduct/aborts.js';
import { requireNotBlocked } from '../conduct/blocks.js';
import { clearUnaccepted, countUnaccepted, requireNotPestering, uncountLatest } from '../conduct/pestering.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import type { Destination } from '../games/save.js';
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
  { rematchOf = null, wishes = null }: Partial<Pick<Challenge, 'rematchOf' | 'wishes'>> = {},
): Challenge {
  const { userId: challengerId, scopeId, channelId, fallbackId } = actor;
  requireAllowedChannel(play, actor);
  if (opponentId === challengerId) refuse('challengeSelf');
  if (opponentId !== null && !play.store.players.get(opponentId).challenges) refuse('challengesOff');
  if (opponentId !== null) requireNotBlocked(play, actor, opponentId);
  requireRoomForGame(play, actor, challengerId);
  requireRoomForChallenge(play, actor);
  requireNotPestering(play, challengerId, opponentId);
  if (terms.rated) requireMayPlayRated(play, actor, challengerId);
  const issuedAt = play.time.wall();
  const expiresAt = issuedAt + (terms.control && isLive(terms.control) ? LIVE_OPEN_FOR : OPEN_FOR);
  const place = { channelId, fallbackId };
  return commit(play, () => {
    enrol(play, actor);
    if (opponentId !== null) countUnaccepted(play, challengerId, opponentId);
    return play.store.challenges.add({
      scopeId,
      challengerId,
      opponentId,
      terms,
      rematchOf,
      wishes,
      place,
      issuedAt,
      expiresAt,
    });
  });
}

export function findOpen(play: PlayContext, actor: Actor, id: number): Challenge | undefined {
  const challenge = play.store.challenges.get(id);
  return challenge?.scopeId === actor.scopeId && challenge.expiresAt > play.time.wall() ? challenge : undefined;
}

export function requireOpen(play: PlayContext, actor: Actor, id: number): Challenge {
  return findOpen(play, actor, id) ?? refuse('challengeGone');
}

/** The challenge that `/play` has made for this player. */
export function waitOf(
  play: PlayContext,
  { userId, scopeId }: Pick<Actor, 'userId' | 'scopeId'>,
): Challenge | undefined {
  const made = play.store.challenges.madeBy(userId, play.time.wall());
  return made.find((challenge) => challenge.scopeId === scopeId && challenge.wishes !== null);
}

export function requireMayAccept(play: PlayContext, actor: Actor, challenge: Challenge): void {
  const { challengerId, opponentId, terms } = challenge;
  if (challengerId === actor.userId) refuse('ownChallenge');
  if (opponentId !== null && opponentId !== actor.userId) refuse('notYourChallenge');
  if (opponentId === null) requireNotBlocked(play, actor, challengerId);
  requireAllowedChannel(play, actor);
  const players = [actor.userId, challengerId];
  for (const userId of players) requireRoomForGame(play, actor, userId);
  if (terms.rated && actor.isInstalled) for (const userId of players) requireMayPlayRated(play, actor, userId);
}

/** `messageId` is the challenge's message, if the board is to take its place. */
export function acceptChallenge(play: PlayContext, actor: Actor, id: number, messageId: string | null): SeatedGame {
  const challenge = requireOpen(play, actor, id);
  requireMayAccept(play, actor, challenge);
  return commit(play, () => {
    if (messageId !== null) play.store.sideMessages.remove(messageId);
    return startChallenge(play, actor, challenge, { ...actor, messageId });
  });
}

/** Call it inside a transaction, once `requireMayAccept` has passed. */
export function startChallenge(
  play: PlayContext,
  actor: Actor,
  challenge: Challenge,
  destination: Destination,
): SeatedGame {
  const { id, scopeId, challengerId, opponentId, terms, rematchOf, issuedAt } = challenge;
  const { control, series } = terms;
  const seats = seatPlayers(play, challengerId, terms.color, actor.userId);
  const rated = terms.rated && actor.isInstalled;
  const now = play.time.wall();
  const presentAt = seats[0] === challengerId ? ([issuedAt, now] as const) : ([now, issuedAt] as const);
  play.store.challenges.remove(id);
  // Whoever was looking for anyone has now found someone.
  for (const userId of opponentId === null ? seats : []) {
    const wait = waitOf(play, { userId, scopeId });
    if (wait) play.store.challenges.remove(wait.id);
  }
  enrol(play, actor);
  clearUnaccepted(play, challengerId, actor.userId);
  const game = startGame(
    play,
    { scopeId, source: 'challenge', seats, opening: openingOf(terms), control, rated, series, presentAt },
    destination,
  );
  if (rematchOf !== null) play.store.games.setRematch(rematchOf, game.id);
  return game;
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

/** For one that nobody was shown, or whose maker has left, so that it counts for nothing. */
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
  readonly message: { readonly channelId: string; readonly messageId: string } | undefined;
}

/** Those that the actor has made in this scope. */
export function openChallenges({ store, time }: PlayContext, { userId, scopeId }: Actor): OpenChallenge[] {
  const made = store.challenges.madeBy(userId, time.wall()).filter((challenge) => challenge.scopeId === scopeId);
  return made.map((challenge) => ({
    ...challenge,
    opponentName: (challenge.opponentId && store.members.nameOf(challenge.opponentId, scopeId)) ?? null,
    message: store.sideMessages.ofChallenge(challenge.id),
  }));
}
