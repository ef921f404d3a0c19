import { isDeepStrictEqual } from 'node:util';
import { type Challenge, LIVE_OPEN_FOR, type Wishes } from '../../model/challenge.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { cancelChallenge, issueChallenge, waitOf } from './challenges.js';
import { termsFor } from './terms.js';

export interface Waiting {
  readonly wait: Challenge;
  readonly isNew: boolean;
}

/** A player waits once in a scope. Asking for something else, somewhere else or much later starts the wait afresh. */
export function waitForGame(play: PlayContext, actor: Actor, wishes: Wishes): Waiting {
  const earlier = waitOf(play, actor);
  const isRepeat =
    earlier?.place?.channelId === actor.channelId &&
    isDeepStrictEqual(earlier.wishes, wishes) &&
    play.time.wall() < earlier.issuedAt + LIVE_OPEN_FOR;
  if (isRepeat) return { wait: earlier, isNew: false };
  return commit(play, () => {
    if (earlier) cancelChallenge(play, actor, earlier.id);
    return { wait: issueChallenge(play, actor, null, termsFor(play, actor, wishes), { wishes }), isNew: true };
  });
}
