import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { userName } from '../discord/views/names.js';
import { offerView } from '../discord/views/notices.js';
import { COLORS } from '../engine/position.js';
import { answerOffer, propose } from '../play/offers.js';
import { refuse } from '../play/problem.js';
import type { Offer, Sheet } from '../play/sheet.js';
import { command } from './definitions.js';
import { gameOption, meant, oneOf, pressed, suggestRunning, whole } from './inputs.js';
import { tellOpponent } from './resign.js';

const KINDS = ['draw', 'undo'] as const;

function showProposal(context: Context, { sheet, offer }: { sheet: Sheet; offer?: Offer }): Promise<unknown> {
  return offer ? context.publish((t) => offerView(sheet, offer, t)) : tellOpponent(context, sheet);
}

function offerCommand(kind: Offer['kind']): Command {
  return {
    data: command(kind, gameOption),
    run: (context) => showProposal(context, propose(context.club, context.actor, meant(context, 'end'), kind)),
    suggest: suggestRunning,
  };
}

export const undo = offerCommand('undo');

export const draw: Command = {
  ...offerCommand('draw'),
  controls: {
    async offer(context, [id, revision, kind]) {
      const match = pressed(context, id);
      // The computer grants a take-back at once, so a double tap would take back two moves.
      if (match.kind !== 'people' && match.revision !== whole(revision)) refuse('unknownButton');
      const proposal = propose(context.club, context.actor, match, oneOf(KINDS, kind));
      await context.page((t) => ({ content: t('menu.done') }));
      await showProposal(context, proposal);
    },

    async answer(context, [id, kindName, by, revision, choice]) {
      const { club, actor } = context;
      const kind = oneOf(KINDS, kindName);
      const accept = oneOf(['yes', 'no'], choice) === 'yes';
      const key = { kind, by: COLORS[whole(by)], revision: whole(revision) };
      const sheet = answerOffer(club, actor, pressed(context, id), key, accept);
      await context.update((t) => ({
        content: t(`offer.${accept ? 'accepted' : 'declined'}.${kind}`, { name: userName(actor.name) }),
      }));
      if (accept) await tellOpponent(context, sheet);
    },
  },
};
