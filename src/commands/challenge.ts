import { displayName } from '../discord/actor.js';
import type { Command } from '../discord/command.js';
import { challengeView } from '../discord/views/challenge.js';
import { userName } from '../discord/views/names.js';
import { acceptChallenge, cancelChallenge, declineChallenge, issueChallenge } from '../play/challenges.js';
import { refuse } from '../play/problem.js';
import { rematch } from '../play/rematch.js';
import { settingsOf } from '../play/servers.js';
import { seatOf } from '../play/sheet.js';
import { termsFor } from '../play/starting.js';
import { startComputerGame } from './computer.js';
import { command, option } from './definitions.js';
import {
  clockOption,
  colorOption,
  flyingOption,
  positionOption,
  pressed,
  variantOption,
  whole,
  wishesOf,
} from './inputs.js';
import { openGame } from './opening.js';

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
    const { interaction, club, actor } = context;
    const opponent = interaction.options.getUser('opponent');
    if (opponent?.id === interaction.client.user.id) return startComputerGame(context, wishesOf(context));
    if (opponent?.bot) refuse('challengeBot');
    const issued = issueChallenge(club, actor, opponent?.id ?? null, termsFor(club, actor, wishesOf(context)));
    const invitee = opponent && {
      ...seatOf(club, opponent.id, actor.realmId),
      name: displayName(opponent, interaction.options.getMember('opponent')),
    };
    return context.reply((t) => challengeView(issued, actor.name, invitee, settingsOf(club, actor).theme, t));
  },

  controls: {
    accept: (context, [id]) => openGame(context, acceptChallenge(context.club, context.actor, whole(id)), 'here'),

    decline(context, [id]) {
      declineChallenge(context.club, context.actor, whole(id));
      return context.update((t) => ({ content: t('challenge.declined', { name: userName(context.actor.name) }) }));
    },

    cancel(context, [id]) {
      cancelChallenge(context.club, context.actor, whole(id));
      return context.update((t) => ({ content: t('challenge.cancelled', { name: userName(context.actor.name) }) }));
    },

    rematch(context, [id]) {
      const { club, actor } = context;
      const asked = rematch(club, actor, pressed(context, id));
      if ('sheet' in asked) return openGame(context, asked.sheet, 'below');
      const seat = seatOf(club, asked.challenge.opponentId as string, actor.realmId);
      return context.reply((t) =>
        challengeView(
          asked.challenge,
          actor.name,
          { ...seat, name: seat.name ?? t('names.anonymous') },
          settingsOf(club, actor).theme,
          t,
        ),
      );
    },
  },
};
