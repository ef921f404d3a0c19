import type { MessageComponentInteraction } from 'discord.js';
import { displayName } from '../discord/actor.js';
import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import type { Invitee } from '../discord/views/challenge.js';
import { challengeView } from '../discord/views/challenge.js';
import { userName } from '../discord/views/names.js';
import type { Challenge } from '../model/challenge.js';
import { preferencesOf } from '../play/accounts/preferences.js';
import { forgetSideMessage } from '../play/boards/sideMessages.js';
import {
  acceptChallenge,
  cancelChallenge,
  declineChallenge,
  issueChallenge,
  withdrawChallenge,
} from '../play/lobby/challenges.js';
import { rematch } from '../play/lobby/rematch.js';
import { termsFor } from '../play/lobby/terms.js';
import { runningGames } from '../play/lookup.js';
import { refuse } from '../play/problem.js';
import { settingsOf } from '../play/servers/settings.js';
import { seatOf } from '../play/snapshot.js';
import { clockOption, suggestClock } from './clock.js';
import { playComputer } from './computer.js';
import { command, option } from './definitions.js';
import { showFirstBoard } from './firstBoard.js';
import {
  colorOption,
  flyingOption,
  gameFromButton,
  gameOptionsOf,
  parseInteger,
  positionOption,
  quietOption,
  seatedGameFromButton,
  variantOption,
} from './inputs.js';

async function postChallenge(context: Context, challenge: Challenge, invitee: Invitee | null): Promise<void> {
  const { play, actor } = context;
  const challenger = { ...preferencesOf(play, actor.userId), name: actor.name };
  const { theme } = settingsOf(play, actor);
  const locale = actor.serverLocale ?? invitee?.locale ?? actor.locale;
  const sent = await context
    .replyPublicly((t) => challengeView(challenge, challenger, invitee, theme, t), locale)
    .catch((error: unknown) => {
      withdrawChallenge(play, challenge);
      throw error;
    });
  const { id, scopeId, expiresAt } = challenge;
  if (sent.isPrivate) {
    withdrawChallenge(play, challenge);
    return context.edit(sent, () => ({ content: context.t('challenge.forcedPrivate') }));
  }
  const place = { scopeId, channelId: actor.channelId, messageId: sent.messageId, locale };
  context.services.tidier.track(
    { ...place, gameId: null, challengeId: id, subject: { kind: 'challenge', expiresAt } },
    undefined,
    sent,
  );
}

/** If the answer fails, the tidier still says that the challenge is closed. */
async function closeChallenge(
  context: Context<MessageComponentInteraction>,
  how: 'declined' | 'cancelled',
): Promise<void> {
  const { play, actor, interaction } = context;
  await context.services.tidier.whileAnswering(interaction.message.id, () =>
    context.update((t) => ({ content: t(`challenge.${how}`, { name: userName(actor.name) }) })),
  );
  forgetSideMessage(play, interaction.message.id);
}

export const challenge: Command = {
  data: command(
    'challenge',
    option('User', 'opponent'),
    variantOption,
    colorOption,
    flyingOption,
    clockOption,
    option('Boolean', 'rated'),
    positionOption,
    quietOption,
  ),

  run(context) {
    const { interaction, play, actor } = context;
    const opponent = interaction.options.getUser('opponent');
    if (opponent?.id === interaction.client.user.id) return playComputer(context, gameOptionsOf(context));
    if (opponent?.bot) refuse('challengeBot');
    const issued = issueChallenge(play, actor, opponent?.id ?? null, termsFor(play, actor, gameOptionsOf(context)));
    const invitee = opponent && {
      ...seatOf(play, opponent.id, actor.scopeId),
      name: displayName(opponent, interaction.options.getMember('opponent')),
    };
    return postChallenge(context, issued, invitee);
  },

  suggest: suggestClock,

  components: {
    accept(context, [id]) {
      // A second press finds the message already turned into a board, and only redraws it.
      const begun = runningGames(context.play, context.actor).find(
        ({ messageId }) => messageId === context.interaction.message.id,
      );
      if (begun) return context.updateBoard(gameFromButton(context, String(begun.id)));
      const game = acceptChallenge(context.play, context.actor, parseInteger(id), context.interaction.message.id);
      return showFirstBoard(context, game, 'here');
    },

    decline(context, [id]) {
      declineChallenge(context.play, context.actor, parseInteger(id));
      return closeChallenge(context, 'declined');
    },

    cancel(context, [id]) {
      cancelChallenge(context.play, context.actor, parseInteger(id));
      return closeChallenge(context, 'cancelled');
    },

    rematch(context, [id]) {
      const { play, actor } = context;
      const asked = rematch(play, actor, seatedGameFromButton(context, id));
      if ('seats' in asked) return showFirstBoard(context, asked, 'below');
      const seat = seatOf(play, asked.opponentId as string, actor.scopeId);
      return postChallenge(context, asked, { ...seat, name: seat.name ?? context.t('names.anonymous') });
    },
  },
};
