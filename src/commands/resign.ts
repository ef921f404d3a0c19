import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { confirmView } from '../discord/views/menu.js';
import { opposite } from '../engine/position.js';
import { colorOf } from '../play/lookup.js';
import type { Match, Sheet } from '../play/sheet.js';
import { requirePlaying, resign as resignMatch, wouldAbort } from '../play/turns.js';
import { command } from './definitions.js';
import { gameOption, meant, pressed, suggestRunning } from './inputs.js';

export function tellOpponent(context: Context, sheet: Sheet): Promise<unknown> {
  return context.postBoard(sheet, [opposite(colorOf(sheet.match, context.actor))]);
}

function askFirst(context: Context, match: Match): Promise<void> {
  requirePlaying(context.club, context.actor, match);
  return context.page((t) =>
    wouldAbort(match)
      ? confirmView(t('menu.confirmAbort'), t('buttons.abort'), ['resign', match.id, 'abort'], t)
      : confirmView(t('menu.confirmResign'), t('buttons.resign'), ['resign', match.id, 'lose'], t),
  );
}

export const resign: Command = {
  data: command('resign', gameOption),
  run: (context) => tellOpponent(context, resignMatch(context.club, context.actor, meant(context, 'end'))),
  suggest: suggestRunning,

  controls: {
    leave: (context, [id]) => askFirst(context, pressed(context, id)),

    async resign(context, [id, agreedTo]) {
      const match = pressed(context, id);
      // The opponent may have moved since the question, and turned calling off into losing.
      if (agreedTo !== 'lose' && !wouldAbort(match)) return askFirst(context, match);
      const sheet = resignMatch(context.club, context.actor, match);
      await context.page((t) => ({ content: t('menu.done') }));
      await tellOpponent(context, sheet);
    },
  },
};
