import type { ChatInputCommandInteraction } from 'discord.js';
import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { MAX_SUGGESTIONS } from '../discord/message.js';
import { resultChoice } from '../discord/views/arbiterChoices.js';
import { rulingView } from '../discord/views/ruling.js';
import type { Sent } from '../discord/webhooks.js';
import { LONGEST_REASON, type Ruling, VERDICTS } from '../model/ruling.js';
import { isInSight } from '../model/sight.js';
import { findGameless, ruleOnGameless } from '../play/arbiters/pairings.js';
import { ruleOnGame } from '../play/arbiters/results.js';
import { requireArbiter } from '../play/arbiters/rights.js';
import { announcementOfRuling } from '../play/arbiters/rulings.js';
import { searchGames } from '../play/arbiters/search.js';
import { removePlayer, ruleOnTournament } from '../play/arbiters/tournaments.js';
import { boardOf } from '../play/boards/owed.js';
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
const playerOption = describedAs(required(option('User', 'player')), (t) => t('arbiter.options.player'));

/** A pairing without a game has no number. It is `P57`, or a whole autocomplete entry, which ends in that. */
function result(context: Slash, reason: string): Ruling {
  const { play, actor } = context;
  const { options } = context.interaction;
  const text = options.getString('game', true).trim();
  const verdict = oneOf(VERDICTS, options.getString('result', true));
  const code = /(?:^|· )P(\d{1,12})$/i.exec(text)?.[1];
  const named = code ? { pairingId: Number(code) } : { gameId: numberIn({ text }) ?? refuse('unknownToArbiter') };
  const gameless = findGameless(play, actor, named);
  const place = gameless ? { ...gameless.tournament, fallbackId: null } : boardOf(play, named.gameId ?? 0);
  // The ruling would name the players of a channel that is hidden from the arbiter.
  if (place && !isInSight(context.inSight(), place)) refuse('unknownToArbiter');
  if (gameless) return ruleOnGameless(play, actor, gameless, verdict, reason);
  return ruleOnGame(play, actor, named.gameId ?? refuse('unknownToArbiter'), verdict, reason);
}

function rule(context: Slash): Ruling {
  const {
    play,
    actor,
    interaction: { options },
  } = context;
  const name = oneOf(['result', 'pause', 'resume', 'remove'], options.getSubcommand());
  const reason = options.getString('reason', true);
  if (name === 'result') return result(context, reason);
  if (name === 'remove') return removePlayer(play, actor, options.getUser('player', true).id, reason);
  return ruleOnTournament(play, actor, name, reason);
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
      subcommand('pause', (t) => t('arbiter.commands.pause'), reasonOption),
      subcommand('resume', (t) => t('arbiter.commands.resume'), reasonOption),
      subcommand('remove', (t) => t('arbiter.commands.remove'), playerOption, reasonOption),
    ),
  ),
  guard: ({ actor }) => requireArbiter(actor),
  run: (context) => answer(context, rule(context)),
  suggest: (context) =>
    searchGames(context.play, context.actor, context.inSight(), context.interaction.options.getFocused())
      .slice(0, MAX_SUGGESTIONS)
      .map((found) => resultChoice(found, context.t)),
};
