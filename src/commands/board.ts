import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { watchView } from '../discord/views/board.js';
import { menuView, moveListView } from '../discord/views/menu.js';
import { COLORS } from '../engine/position.js';
import type { AnyGame } from '../model/anyGame.js';
import { belongsTo, seatsOf } from '../model/anyGame.js';
import { refuse } from '../play/problem.js';
import { snapshotOf } from '../play/snapshot.js';
import { giveHint } from '../play/training/hints.js';
import { gameByNumber, gameToShow, requireAllowedHere } from '../play/whichGame.js';
import { confirm } from './confirm.js';
import { command } from './definitions.js';
import { gameChoice, gameFromButton, gameOption, parseInteger, suggestOnShow } from './inputs.js';

/** A bystander gets a copy of their own, and the players' board stays where it is. */
function showBoard(context: Context, game: AnyGame): Promise<unknown> {
  const { play, actor } = context;
  if (belongsTo(game, actor.userId)) return context.postBoard(requireAllowedHere(play, actor, game));
  return context.showPage((t) => watchView(snapshotOf(play, game), t));
}

export const board: Command = {
  data: command('board', gameOption),
  run: (context) => showBoard(context, gameToShow(context.play, context.actor, gameChoice(context))),
  suggest: suggestOnShow,

  components: {
    board: (context, [id]) =>
      showBoard(context, gameByNumber(context.play, context.actor, gameFromButton(context, id).id)),
    confirm,

    menu(context, [id, revision]) {
      const game = gameFromButton(context, id);
      if (game.kind === 'record') refuse('unknownButton');
      const color = COLORS.find((side) => seatsOf(game)[side] === context.actor.userId);
      if (color !== undefined && game.revision !== parseInteger(revision)) return context.updateBoard(game);
      return context.replyPrivately((t) => menuView(game, color, t));
    },

    moves(context, [id]) {
      const game = gameFromButton(context, id);
      return context.showPage((t) => moveListView(game, t));
    },

    async hint(context, [id]) {
      const { play, actor } = context;
      const game = gameFromButton(context, id);
      const hinted = await context.withProgress(giveHint(play, actor, game), (t) => t('board.thinking'));
      await context.closePage();
      await context.postBoard(hinted);
    },

    dismiss: (context) => context.showPage((t) => ({ content: t('menu.unchanged') })),
  },
};
