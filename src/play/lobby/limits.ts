import type { Actor, PlayContext } from '../context.js';
import { refuse } from '../problem.js';

export const MAX_OPEN_CHALLENGES = 25;
/** For one player in one scope. */
export const MAX_RUNNING_GAMES = 100;

export function requireRoomForGame(play: PlayContext, actor: Actor, userId: string): void {
  if (play.store.listings.running(userId, actor.scopeId).length < MAX_RUNNING_GAMES) return;
  refuse({ reason: userId === actor.userId ? 'tooManyGames' : 'opponentBusy', limit: MAX_RUNNING_GAMES });
}

export function requireRoomForChallenge(play: PlayContext, actor: Actor): void {
  const open = play.store.challenges.madeBy(actor.userId, play.time.wall());
  if (open.length < MAX_OPEN_CHALLENGES) return;
  refuse({ reason: 'tooManyChallenges', limit: MAX_OPEN_CHALLENGES, retryAt: open[0].expiresAt });
}
