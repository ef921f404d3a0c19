import { noteReturn } from '../accounts/remains.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { refuse } from '../problem.js';

const MAX_BLOCKS = 1000;

export type BlockOutcome = 'blocked' | 'unblocked' | 'notBlocked' | 'self' | 'tooMany';

export function blockCount(play: PlayContext, userId: string): number {
  return play.store.blocks.madeBy(userId).length;
}

export function block(play: PlayContext, { userId }: Actor, blockedId: string): BlockOutcome {
  const { store } = play;
  if (blockedId === userId) return 'self';
  if (!store.blocks.has(userId, blockedId) && blockCount(play, userId) >= MAX_BLOCKS) return 'tooMany';
  commit(play, () => {
    noteReturn(store, userId);
    store.blocks.add(userId, blockedId);
  });
  return 'blocked';
}

export function unblock(play: PlayContext, { userId }: Actor, blockedId: string): BlockOutcome {
  return commit(play, () => play.store.blocks.remove(userId, blockedId)) ? 'unblocked' : 'notBlocked';
}

/** The refusal is the one for a player who takes no challenges, so that a block is not announced. */
export function requireNotBlocked(play: PlayContext, actor: Actor, opponentId: string): void {
  if (play.store.blocks.has(opponentId, actor.userId)) refuse('challengesOff');
}
