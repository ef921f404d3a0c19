import type { ChatInputCommandInteraction } from 'discord.js';
import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { rulingView } from '../discord/views/ruling.js';
import type { Sent } from '../discord/webhooks.js';
import { LONGEST_REASON, type Ruling, VERDICTS } from '../model/ruling.js';
import { ruleOnGame } from '../play/arbiters/results.js';
import { requireArbiter } from '../play/arbiters/rights.js';
import { announcementOfRuling } from '../play/arbiters/rulings.js';
import { refuse } from '../play/problem.js';
import { numberIn } from '../play/whichGame.js';
import {
  autocompleted,
  choice,
  command,
  describedAs,
  option,
  required,
  serverOnly,
  subcommand,
} from './definitions.js';
import { oneOf } from './inputs.js';

type Slash = Context<ChatInputCommandInteraction>;

const reasonOption = { ...required(option('String', 'reason')), max_length: LONGEST_REASON };

function result({ play, actor, interaction: { options } }: Slash, reason: string): Ruling {
  const id = numberIn({ text: options.getString('game', true).trim() }) ?? refuse('unknownToArbiter');
  return ruleOnGame(play, actor, id, oneOf(VERDICTS, options.getString('result', true)), reason);
}

/** The answer is public wherever it is given: that needs no permission, so no act can go unseen. */
async function answer(context: Slash, ruling: Ruling): Promise<void> {
  const { play, actor, services } = context;
  const owed = announcementOfRuling(play, ruling);
  const isHome = owed.channelId === actor.channelId;
  const send = (): Promise<Sent> => context.replyPublicly((t) => rulingView(play, ruling, isHome, t));
  await (isHome ? services.announcer.answerInstead(owed.id, send) : send());
}

export const arbiter: Command = {
  // Discord's own gate cannot admit a role, so everybody sees the command.
  data: serverOnly(
    command(
      'arbiter',
      subcommand(
        'result',
        (t) => t('arbiter.commands.result'),
        describedAs(autocompleted('game', true), (t) => t('arbiter.options.game')),
        required(choice('result', VERDICTS, (verdict, t) => t(`arbiter.verdicts.${verdict}`))),
        reasonOption,
      ),
    ),
  ),
  guard: ({ actor }) => requireArbiter(actor),
  run: (context) => answer(context, result(context, context.interaction.options.getString('reason', true))),
};
