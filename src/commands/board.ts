import type { Command } from '../discord/command.js';
import { hintView, menuView, moveListView } from '../discord/views/menu.js';
import { COLORS } from '../engine/position.js';
import { sheetOf } from '../play/sheet.js';
import { hint } from '../play/study.js';
import { command } from './definitions.js';
import { gameOption, meant, pressed, suggestRunning, whole } from './inputs.js';

export const board: Command = {
  data: command('board', gameOption),
  run: (context) => context.postBoard(sheetOf(context.club, meant(context, 'look'), context.actor.now)),
  suggest: suggestRunning,

  controls: {
    menu(context, [id, revision]) {
      const { club, actor } = context;
      const match = pressed(context, id);
      const color = COLORS.find((side) => match.players[side] === actor.userId);
      if (color !== undefined && match.revision !== whole(revision))
        return context.updateBoard(sheetOf(club, match, actor.now));
      return context.whisper((t) => menuView(match, color, t));
    },

    moves(context, [id]) {
      const match = pressed(context, id);
      return context.page((t) => moveListView(match, t));
    },

    async hint(context, [id]) {
      const { club, actor } = context;
      const match = pressed(context, id);
      const move = await context.patiently(hint(club, actor, match), (t) => t('board.thinking'));
      await context.page((t) => hintView(match, move, t));
    },

    dismiss: (context) => context.page((t) => ({ content: t('menu.unchanged') })),
  },
};
