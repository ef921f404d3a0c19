import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { winnerOf } from '../discord/views/board.js';
import { themeIdOf } from '../discord/views/figure.js';
import { replayView, stepView } from '../discord/views/replay.js';
import { refuse } from '../play/problem.js';
import { type Match, sheetOf } from '../play/sheet.js';
import { renderReplay } from '../render/replay.js';
import { command } from './definitions.js';
import { gameOption, pressed, studied, suggestStudied, whole } from './inputs.js';

async function showReplay(context: Context, match: Match): Promise<void> {
  const { club, actor } = context;
  if (match.game.moves.length === 0) refuse('noMoves');
  club.heavyWork.spend(actor.userId, actor.now);
  const sheet = sheetOf(club, match, actor.now);
  const drawing = renderReplay(match.game, themeIdOf(sheet.theme), winnerOf(match));
  const animation = await context.patiently(drawing, (t) => t('replay.working'));
  await context.reply((t) => replayView(sheet, animation, t));
}

export const replay: Command = {
  data: command('replay', gameOption),
  run: (context) => showReplay(context, studied(context)),
  suggest: suggestStudied,
  controls: {
    replay: (context, [id]) => showReplay(context, pressed(context, id)),
    step(context, [id, ply]) {
      const sheet = sheetOf(context.club, pressed(context, id), context.actor.now);
      const wanted = whole(ply);
      return context.page((t) => stepView(sheet, wanted, t));
    },
  },
};
