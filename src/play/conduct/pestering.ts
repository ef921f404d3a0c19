import { MINUTE } from '../../model/time.js';
import type { PlayContext } from '../context.js';
import { refuse } from '../problem.js';

const WINDOW = 10 * MINUTE;
const MAX_TO_ONE = 3;
const MAX_IN_ALL = 20;

/** `opponentId` is `null` for an open challenge. */
export function requireNotPestering(play: PlayContext, userId: string, opponentId: string | null): void {
  const now = play.time.wall();
  const fullUntil = (limit: number, targetId: string | null): number =>
    play.store.strikes.expiries(userId, 'challenge', now, targetId)[limit - 1] ?? 0;
  const toOne = opponentId === null ? 0 : fullUntil(MAX_TO_ONE, opponentId);
  const inAll = fullUntil(MAX_IN_ALL, null);
  if (inAll > toOne) refuse({ reason: 'tooManyUnaccepted', limit: MAX_IN_ALL, retryAt: inAll });
  if (toOne > 0) refuse({ reason: 'askedTooOften', limit: MAX_TO_ONE, retryAt: toOne });
}

/** A direct challenge counts from when it is made, since it pings. An open one counts if it is cancelled. */
export function countUnaccepted(play: PlayContext, userId: string, opponentId: string | null): void {
  play.store.strikes.add(userId, 'challenge', play.time.wall() + WINDOW, opponentId);
}

export function clearUnaccepted({ store }: PlayContext, userId: string, opponentId: string): void {
  store.strikes.remove(userId, 'challenge', opponentId);
  store.strikes.remove(opponentId, 'challenge', userId);
}

export function uncountLatest({ store }: PlayContext, userId: string, opponentId: string): void {
  store.strikes.removeLatest(userId, 'challenge', opponentId);
}
