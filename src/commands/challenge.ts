import { displayName } from '../discord/actor.js';
import type { Command } from '../discord/command.js';
import { challengeView } from '../discord/views/challenge.js';
import { userName } from '../discord/views/names.js';
import { preferencesOf } from '../play/accounts/preferences.js';
import { acceptChallenge, cancelChallenge, declineChallenge, issueChallenge } from '../play/lobby/challenges.js';
import { rematch } from '../play/lobby/rematch.js';
import { termsFor } from '../play/lobby/terms.js';
import { refuse } from '../play/problem.js';
import { settingsOf } from '../play/servers/settings.js';
import { seatOf } from '../play/snapshot.js';
import { playComputer } from './computer.js';
import { command, option } from './definitions.js';
import { showFirstBoard } from './firstBoard.js';
import {
  clockOption,
  colorOption,
  flyingOption,
  gameOptionsOf,
  parseInteger,
  positionOption,
  seatedGameFromButton,
  variantOption,
} from './inputs.js';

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
    const challenger = { ...preferencesOf(play, actor.userId), name: actor.name };
    return context.reply((t) => challengeView(issued, challenger, invitee, settingsOf(play, actor).theme, t));
  },

  components: {
    accept(context, [id]) {
      const game = acceptChallenge(context.play, context.actor, parseInteger(id), context.interaction.message.id);
      return showFirstBoard(context, game, 'here');
    },

    decline(context, [id]) {
      declineChallenge(context.play, context.actor, parseInteger(id));
      return context.update((t) => ({ content: t('challenge.declined', { name: userName(context.actor.name) }) }));
    },

    cancel(context, [id]) {
      cancelChallenge(context.play, context.actor, parseInteger(id));
      return context.update((t) => ({ content: t('challenge.cancelled', { name: userName(context.actor.name) }) }));
    },

    rematch(context, [id]) {
      const { play, actor } = context;
      const asked = rematch(play, actor, seatedGameFromButton(context, id));
      if ('seats' in asked) return showFirstBoard(context, asked, 'below');
      const seat = seatOf(play, asked.opponentId as string, actor.scopeId);
      return context.reply((t) =>
        challengeView(
          asked,
          { ...preferencesOf(play, actor.userId), name: actor.name },
          { ...seat, name: seat.name ?? t('names.anonymous') },
          settingsOf(play, actor).theme,
          t,
        ),
      );
    },
  },
};
