import type { Command } from '../discord/command.js';
import type { Context, View } from '../discord/context.js';
import { escapeText } from '../discord/markdown.js';
import { userName } from '../discord/views/names.js';
import { lookView, watchListView } from '../discord/views/watch.js';
import { gameToWatch, watchPage } from '../play/lobby/watching.js';
import { refuse } from '../play/problem.js';
import { seatOf, snapshotOf } from '../play/snapshot.js';
import { command } from './definitions.js';
import { parseInteger } from './inputs.js';

function showRunning(context: Context, page: number): Promise<void> {
  const { play, actor } = context;
  const found = watchPage(play, actor, context.inSight(), null, page);
  return context.showPage((t) =>
    watchListView(actor.scopeId, found, { title: t('watch.title'), none: t('watch.none'), list: ['watch'] }, t),
  );
}

function showGamesOf(context: Context, playerId: string, page: number): Promise<void> {
  const { play, actor } = context;
  const found = watchPage(play, actor, context.inSight(), playerId, page);
  return context.showPage((t) => {
    const name = seatOf(play, playerId, actor.scopeId).name ?? t('names.anonymous');
    const [title, none] = [t('watch.titleOf', { name: escapeText(name) }), t('watch.noneOf', { name: userName(name) })];
    return watchListView(actor.scopeId, found, { title, none, list: ['gamesOf', playerId] }, t);
  });
}

export const watch: Command = {
  data: command('watch'),
  run: (context) => showRunning(context, 0),

  components: {
    watch: (context, [page]) => showRunning(context, parseInteger(page)),
    gamesOf: (context, [playerId, page]) =>
      showGamesOf(context, playerId ?? refuse('unknownButton'), parseInteger(page)),

    /** The list stays, to pick another from. */
    look(context, [id, again]) {
      const { play, actor } = context;
      const snapshot = snapshotOf(play, gameToWatch(play, actor, context.inSight(), parseInteger(id)));
      const view: View = (t) => lookView(snapshot, t);
      return again ? context.showPage(view) : context.replyPrivately(view);
    },
  },
};
