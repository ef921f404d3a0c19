import type { Command, Control } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { moveOptions } from '../discord/views/moveOptions.js';
import { reminderView } from '../discord/views/notices.js';
import { currentPosition } from '../engine/game.js';
import { opposite } from '../engine/position.js';
import { isLive } from '../play/clock.js';
import { colorOf } from '../play/lookup.js';
import { type Match, type Sheet, sheetOf } from '../play/sheet.js';
import { tapBack, tapPoint, typeMove } from '../play/turns.js';
import { autocompleted, command } from './definitions.js';
import { gameOption, meant, oneOf, pressed, suggestRunning, whole } from './inputs.js';

/** A button on the board. If the board has changed since it was drawn, the press only brings it up to date. */
function boardButton(act: (context: Context, match: Match, value: string | undefined) => Sheet): Control {
  return async (context, [id, revision, value]) => {
    const { club, actor } = context;
    const match = pressed(context, id);
    const color = colorOf(match, actor);
    if (match.revision !== whole(revision)) return context.updateBoard(sheetOf(club, match, actor.now));

    const sheet = act(context, match, value);
    await context.updateBoard(sheet);
    const farewell =
      sheet.match.ending && !isLive(match.clock.control) && reminderView(sheet, 'ended', opposite(color));
    return farewell && context.publish(farewell);
  };
}

export const move: Command = {
  data: command('move', autocompleted('move', true), gameOption),

  run(context) {
    const { interaction, club, actor } = context;
    const before = meant(context, 'move');
    const sheet = typeMove(club, actor, before, interaction.options.getString('move', true));
    const isTurnOver = sheet.match.game.moves.length > before.game.moves.length;
    return context.postBoard(sheet, isTurnOver ? [currentPosition(sheet.match.game).turn] : []);
  },

  suggest(context) {
    const { name, value } = context.interaction.options.getFocused(true);
    if (name === 'game') return suggestRunning(context);
    const match = meant(context, 'move');
    if (match.ending || colorOf(match, context.actor) !== currentPosition(match.game).turn) return [];
    return moveOptions(match, value).map((text) => ({ name: text, value: text }));
  },

  controls: {
    point: boardButton(({ club, actor }, match, name) => {
      const { names } = match.game.rules.board;
      return tapPoint(club, actor, match, names.indexOf(oneOf(names, name)));
    }),
    back: boardButton(({ club, actor }, match) => tapBack(club, actor, match)),
  },
};
