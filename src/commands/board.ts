import type { Command } from '../discord/command.js';
import { hintView, menuView, moveListView } from '../discord/views/menu.js';
import { COLORS } from '../engine/position.js';
import { seatsOf } from '../model/anyGame.js';
import { refuse } from '../play/problem.js';
import { findHint } from '../play/training/analysis.js';
import { command } from './definitions.js';
import { gameFromButton, gameFromOption, gameOption, parseInteger, suggestRunning } from './inputs.js';

export const board: Command = {
  data: command('board', gameOption),
  run: (context) => context.postBoard(gameFromOption(context, 'look')),
  suggest: suggestRunning,

  components: {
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
      const move = await context.withProgress(findHint(play, actor, game), (t) => t('board.thinking'));
      await context.showPage((t) => hintView(game, move, t));
    },

    dismiss: (context) => context.showPage((t) => ({ content: t('menu.unchanged') })),
  },
};
