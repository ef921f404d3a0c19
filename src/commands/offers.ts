import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { userName } from '../discord/views/names.js';
import { offerView } from '../discord/views/notices.js';
import { COLORS } from '../engine/position.js';
import { isBetweenPeople } from '../model/anyGame.js';
import type { Offer } from '../model/game.js';
import { answerOffer } from '../play/games/offers.js';
import type { Proposal } from '../play/moves.js';
import { propose } from '../play/moves.js';
import { refuse } from '../play/problem.js';
import { snapshotOf } from '../play/snapshot.js';
import { command } from './definitions.js';
import {
  gameFromButton,
  gameFromOption,
  gameOption,
  oneOf,
  parseInteger,
  seatedGameFromButton,
  suggestRunning,
} from './inputs.js';
import { tellOpponent } from './notify.js';

const KINDS = ['draw', 'undo'] as const;

function showProposal(context: Context, { game, offer }: Proposal): Promise<unknown> {
  if (!offer) return tellOpponent(context, game);
  return context.replyPublicly((t) => offerView(snapshotOf(context.play, game), offer, t));
}

function offerCommand(kind: Offer['kind']): Command {
  return {
    data: command(kind, gameOption),
    run: (context) => showProposal(context, propose(context.play, context.actor, gameFromOption(context, 'end'), kind)),
    suggest: suggestRunning,
  };
}

export const undo = offerCommand('undo');

export const draw: Command = {
  ...offerCommand('draw'),
  components: {
    async offer(context, [id, revision, kind]) {
      const game = gameFromButton(context, id);
      // The computer grants a take-back at once, so a double tap would take back two moves.
      if (!isBetweenPeople(game) && game.revision !== parseInteger(revision)) refuse('unknownButton');
      const proposal = propose(context.play, context.actor, game, oneOf(KINDS, kind));
      await context.showPage((t) => ({ content: t('menu.done') }));
      await showProposal(context, proposal);
    },

    async answer(context, [id, kindName, by, revision, choice]) {
      const { play, actor } = context;
      const kind = oneOf(KINDS, kindName);
      const accept = oneOf(['yes', 'no'], choice) === 'yes';
      const key = { kind, by: COLORS[parseInteger(by)], revision: parseInteger(revision) };
      const game = answerOffer(play, actor, seatedGameFromButton(context, id), key, accept);
      await context.update((t) => ({
        content: t(`offer.${accept ? 'accepted' : 'declined'}.${kind}`, { name: userName(actor.name) }),
      }));
      if (accept) await tellOpponent(context, game);
    },
  },
};
