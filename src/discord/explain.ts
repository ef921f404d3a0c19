import { noteTurnSeen } from '../play/boards/shown.js';
import { isTracked } from '../play/boards/sideMessages.js';
import { hasOutlivedChallenge } from '../play/lobby/challenges.js';
import type { Problem } from '../play/problem.js';
import { Refused } from '../play/problem.js';
import { serverOf } from '../play/servers/presence.js';
import { snapshotOf } from '../play/snapshot.js';
import type { Context } from './context.js';
import { problemView } from './views/problem.js';

/** Where the tidier cannot reach a dead message, a press on it is the one chance to take its buttons away. */
function closedText(
  { play, actor, interaction }: Context,
  { reason }: Problem,
): 'problems.offerGone' | 'challenge.expired' | undefined {
  if (!interaction.isButton() || serverOf(play, actor.scopeId).presence === 'member') return undefined;
  const { id, createdTimestamp, components } = interaction.message;
  if (isTracked(play, id) || !JSON.stringify(components).includes(`"${interaction.customId}"`)) return undefined;
  if (reason === 'offerGone') return 'problems.offerGone';
  // A younger challenge may be turning into a board at this moment.
  return reason === 'challengeGone' && hasOutlivedChallenge(play, createdTimestamp) ? 'challenge.expired' : undefined;
}

/** Tells the user why their action was not carried out. */
export async function explain(context: Context, error: unknown): Promise<void> {
  const { play, actor } = context;
  const closed = error instanceof Refused && closedText(context, error.problem);
  if (closed) return void (await context.update((t) => ({ content: t(closed) })));
  await context.replyPrivately((t) =>
    error instanceof Refused
      ? problemView(error.problem, actor.scopeId, (game) => snapshotOf(play, game), t)
      : { content: t('trouble.unexpected') },
  );
  // The answer to an illegal move lists the legal ones.
  if (error instanceof Refused && error.problem.reason === 'illegal') noteTurnSeen(play, error.problem.game);
}
