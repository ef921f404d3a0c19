import type { MessageComponentInteraction } from 'discord.js';
import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import type { Invitee } from '../discord/views/challenge.js';
import { challengeView } from '../discord/views/challenge.js';
import { matchInsteadView } from '../discord/views/lobby.js';
import { userName } from '../discord/views/names.js';
import type { Challenge } from '../model/challenge.js';
import { preferencesOf } from '../play/accounts/preferences.js';
import { forgetSideMessage } from '../play/boards/sideMessages.js';
import {
  acceptChallenge,
  cancelChallenge,
  declineChallenge,
  issueChallenge,
  requireOpen,
} from '../play/lobby/challenges.js';
import { matchInstead, originOf } from '../play/lobby/matching.js';
import { rematch } from '../play/lobby/rematch.js';
import type { GameOptions } from '../play/lobby/terms.js';
import { termsFor } from '../play/lobby/terms.js';
import { runningGames } from '../play/lookup.js';
import { refuse } from '../play/problem.js';
import { settingsOf } from '../play/servers/settings.js';
import { seatOf } from '../play/snapshot.js';
import { clockOption, suggestClock } from './clock.js';
import { playComputer } from './computer.js';
import { command, memberMenu, option } from './definitions.js';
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
import { postChallenge } from './postChallenge.js';
import { announceSeating, placeFor, requireMaySitHere, seat } from './seating.js';
import { type NamedUser, userFromMenu, userFromOption } from './userOptions.js';

function showChallenge(context: Context, challenge: Challenge, invitee: Invitee | null): Promise<boolean> {
  const { play, actor } = context;
  const challenger = { ...preferencesOf(play, actor.userId), name: actor.name };
  const { theme } = settingsOf(play, actor);
  const locale = actor.serverLocale ?? invitee?.locale ?? actor.locale;
  return postChallenge(context, challenge, (t) => challengeView(challenge, challenger, invitee, theme, t), locale);
}

/** Without an opponent, it is open to anyone. */
export async function challengeUser(context: Context, opponent: NamedUser | null, options: GameOptions): Promise<void> {
  const { interaction, play, actor } = context;
  if (opponent?.id === interaction.client.user.id) return playComputer(context, options);
  if (opponent?.isBot) refuse('challengeBot');
  const issued = issueChallenge(play, actor, opponent?.id ?? null, termsFor(play, actor, options));
  const invitee = opponent && { ...seatOf(play, opponent.id, actor.scopeId), name: opponent.name };
  if (!(await showChallenge(context, issued, invitee))) return;
  const match = matchInstead(play, actor, issued, context.inSight());
  if (match) await context.replyPrivately((t) => matchInsteadView(issued, match, originOf(play, match.challenge), t));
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

  run: (context) => challengeUser(context, userFromOption(context, 'opponent'), gameOptionsOf(context)),
  memberMenu: {
    data: memberMenu('challenge'),
    run: (context) => challengeUser(context, userFromMenu(context), {}),
  },
  suggest: suggestClock,

  components: {
    async accept(context, [id]) {
      // A second press finds the message already turned into a board, and only redraws it.
      const begun = runningGames(context.play, context.actor).find(
        ({ messageId }) => messageId === context.interaction.message.id,
      );
      if (begun) return context.updateBoard(gameFromButton(context, String(begun.id)));
      const open = requireOpen(context.play, context.actor, parseInteger(id));
      if (open.wishes) await requireMaySitHere(context, open);
      const game = acceptChallenge(context.play, context.actor, open.id, context.interaction.message.id);
      return showFirstBoard(context, game, 'here');
    },

    /** Takes somebody else's challenge in place of one's own. */
    async instead(context, [ownId, theirId]) {
      const { play, actor } = context;
      const own = requireOpen(play, actor, parseInteger(ownId));
      if (own.challengerId !== actor.userId) refuse('notChallenger');
      const theirs = requireOpen(play, actor, parseInteger(theirId));
      const match =
        matchInstead(play, actor, own, context.inSight(), ({ id }) => id === theirs.id) ?? refuse('challengesOff');
      const place = (await placeFor(context, match)) ?? refuse('challengesOff');
      const game = await seat(context, match, place, own);
      await context.closePage();
      await announceSeating(context, game);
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
      const other = seatOf(play, asked.opponentId as string, actor.scopeId);
      return showChallenge(context, asked, { ...other, name: other.name ?? context.t('names.anonymous') });
    },
  },
};
