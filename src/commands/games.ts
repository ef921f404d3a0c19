import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { GAMES_PER_PAGE, gamesView } from '../discord/views/games.js';
import { openChallenges } from '../play/lobby/challenges.js';
import { finishedGames, runningGames } from '../play/lookup.js';
import { command } from './definitions.js';
import { parseInteger } from './inputs.js';

/** Running games first, then open challenges, then finished games. */
function showPage(context: Context, page: number): Promise<void> {
  const { play, actor } = context;
  const offset = page * GAMES_PER_PAGE;
  const open = [...runningGames(play, actor), ...openChallenges(play, actor)];
  const finished = finishedGames(play, actor, GAMES_PER_PAGE + 1, Math.max(0, offset - open.length));
  return context.showPage((t) => gamesView(actor.scopeId, [...open.slice(offset), ...finished], page, t));
}

export const games: Command = {
  data: command('games'),
  run: (context) => showPage(context, 0),
  components: { games: (context, [page]) => showPage(context, parseInteger(page)) },
};
