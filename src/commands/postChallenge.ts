import type { Context, View } from '../discord/context.js';
import type { Challenge } from '../model/challenge.js';
import { findOpen, withdrawChallenge } from '../play/lobby/challenges.js';
import { runningGames } from '../play/lookup.js';

/** Shows a new challenge or wait, and has the tidier look after it. Says whether it now stands in the channel. */
export async function postChallenge(
  context: Context,
  challenge: Challenge,
  view: View,
  locale = context.actor.locale,
): Promise<boolean> {
  const { play, actor } = context;
  const sent = await context.replyPublicly(view, locale).catch((error: unknown) => {
    withdrawChallenge(play, challenge);
    throw error;
  });
  const { id, scopeId, expiresAt, wishes } = challenge;
  if (sent.isPrivate) {
    withdrawChallenge(play, challenge);
    await context.edit(sent, () => ({ content: context.t('challenge.forcedPrivate') }));
    return false;
  }
  // It can be taken before Discord has confirmed its message: by `/play`, or by Accept, which makes that the board.
  if (!findOpen(play, actor, id)) {
    if (runningGames(play, actor).some(({ messageId }) => messageId === sent.messageId)) return false;
    await context.edit(sent, (t) => ({ content: t(wishes ? 'lobby.closed' : 'challenge.closed') }));
    return false;
  }
  const place = { scopeId, channelId: actor.channelId, messageId: sent.messageId, locale };
  const subject = { kind: 'challenge', expiresAt, isWait: wishes !== null } as const;
  context.services.tidier.track({ ...place, gameId: null, challengeId: id, subject }, undefined, sent);
  return true;
}
