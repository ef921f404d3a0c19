import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { localeForSide } from '../discord/views/language.js';
import { offerView } from '../discord/views/sideMessages.js';
import { COLORS, opposite } from '../engine/position.js';
import { translatorFor } from '../locales/translator.js';
import type { AnyGame } from '../model/anyGame.js';
import { isBetweenPeople } from '../model/anyGame.js';
import type { Offer } from '../model/game.js';
import { answerOffer, withdrawOffer } from '../play/games/offers.js';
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
import { postSideMessage, sideMessageFor, tellOpponent } from './notify.js';

const KINDS = ['draw', 'undo'] as const;

/** `before` runs first, once it is certain that the offer has been made. */
export async function makeProposal(
  context: Context,
  asked: AnyGame,
  kind: Offer['kind'],
  before?: () => Promise<void>,
): Promise<void> {
  const { play, actor } = context;
  const { game, offer } = propose(play, actor, asked, kind);
  try {
    await before?.();
    if (!offer) return await tellOpponent(context, game);
    await postSideMessage(context, snapshotOf(play, game), opposite(offer.by), { kind: 'offer', offer }, offerView);
  } catch (error) {
    if (offer) withdrawOffer(play, game.id, offer);
    throw error;
  }
}

function offerCommand(kind: Offer['kind']): Command {
  return {
    data: command(kind, gameOption),
    run: (context) => makeProposal(context, gameFromOption(context, kind), kind),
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
      await makeProposal(context, game, oneOf(KINDS, kind), () => context.closePage());
    },

    async answer(context, [id, kindName, by, revision, choice]) {
      const { play, actor } = context;
      const kind = oneOf(KINDS, kindName);
      const accept = oneOf(['yes', 'no'], choice) === 'yes';
      const key = { kind, by: COLORS[parseInteger(by)], revision: parseInteger(revision) };
      const game = answerOffer(play, actor, seatedGameFromButton(context, id), key, accept);
      const subject = { kind: 'offer', offer: key, answer: accept ? 'accepted' : 'declined' } as const;
      const snapshot = snapshotOf(play, game);
      const locale = localeForSide(snapshot, key.by, actor.locale);
      const message = offerView(snapshot, subject, translatorFor(locale));
      const side = sideMessageFor(context, game.id, context.interaction.message.id, locale, subject);
      const { tidier } = context.services;
      tidier.track(side);
      await tidier.whileAnswering(side.messageId, async () => {
        const sent = await context.update(() => message, locale);
        tidier.track({ ...side, messageId: sent.messageId }, message, sent);
      });
      if (accept) await tellOpponent(context, game);
    },
  },
};
