import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { confirmView, giveUpView } from '../discord/views/menu.js';
import type { AnyGame } from '../model/anyGame.js';
import { requirePlaying } from '../play/games/guards.js';
import { handlersOf, resignGame } from '../play/moves.js';
import { command } from './definitions.js';
import { gameFromButton, gameFromOption, gameOption, suggestRunning } from './inputs.js';
import { tellOpponent } from './notify.js';

export function giveUp(context: Context, game: AnyGame): Promise<void> {
  return tellOpponent(context, resignGame(context.play, context.actor, game));
}

function askFirst(context: Context, game: AnyGame): Promise<void> {
  requirePlaying(context.play, context.actor, game);
  if (game.kind === 'puzzle') return context.showPage((t) => giveUpView(game, t));
  return context.showPage((t) =>
    handlersOf(game).wouldAbort(game)
      ? confirmView(t('menu.confirmAbort'), t('buttons.abort'), ['resign', game.id, 'abort'], t)
      : confirmView(t('menu.confirmResign'), t('buttons.resign'), ['resign', game.id, 'lose'], t),
  );
}

export const resign: Command = {
  data: command('resign', gameOption),
  run: (context) => giveUp(context, gameFromOption(context, 'resign')),
  suggest: suggestRunning,

  components: {
    leave: (context, [id]) => askFirst(context, gameFromButton(context, id)),

    async resign(context, [id, agreedTo]) {
      const game = gameFromButton(context, id);
      requirePlaying(context.play, context.actor, game);
      // The opponent may have moved since the question, and turned calling off into losing.
      if (agreedTo !== 'lose' && !handlersOf(game).wouldAbort(game)) return askFirst(context, game);
      const resigned = resignGame(context.play, context.actor, game);
      await context.closePage();
      await tellOpponent(context, resigned);
    },
  },
};
