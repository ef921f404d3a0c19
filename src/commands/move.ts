import type { Command, ComponentHandler } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { moveOptions } from '../discord/views/moveOptions.js';
import { currentPosition } from '../engine/game.js';
import { tidyMoveText } from '../engine/input.js';
import { opposite } from '../engine/position.js';
import type { AnyGame } from '../model/anyGame.js';
import { hasLiveClock, isOver, seatToMove } from '../model/anyGame.js';
import { requireSeat } from '../play/games/guards.js';
import { tapBack, tapPoint, typeMove } from '../play/moves.js';
import { gameToMoveIn } from '../play/whichGame.js';
import { autocompleted, command } from './definitions.js';
import {
  gameChoice,
  gameFromButton,
  gameFromOption,
  gameOption,
  parseInteger,
  parsePoint,
  suggestRunning,
} from './inputs.js';
import { postAndPing, tellResult } from './notify.js';

/** A button on the board. If the board has changed since it was drawn, the press only brings it up to date. */
function boardButton(act: (context: Context, game: AnyGame, value: string | undefined) => AnyGame): ComponentHandler {
  return async (context, [id, revision, value]) => {
    const before = gameFromButton(context, id);
    const opponent = opposite(requireSeat(before, context.actor));
    if (before.revision !== parseInteger(revision)) return context.updateBoard(before);

    const game = act(context, before, value);
    await context.updateBoard(game);
    return isOver(game) && !hasLiveClock(game) && tellResult(context, game, opponent);
  };
}

export function playTyped(context: Context, before: AnyGame, text: string): Promise<unknown> {
  const game = typeMove(context.play, context.actor, before, text);
  const isTurnOver = game.moves.length > before.moves.length;
  return isTurnOver ? postAndPing(context, game, currentPosition(game).turn) : context.postBoard(game);
}

/** Longer than any move, and short enough for a button to carry. */
const LONGEST_MOVE = 20;

export const move: Command = {
  data: command('move', autocompleted('move', true), gameOption),

  run(context) {
    const text = context.interaction.options.getString('move', true);
    const short = [...tidyMoveText(text)].slice(0, LONGEST_MOVE).join('');
    return playTyped(context, gameFromOption(context, 'move', short), text);
  },

  suggest(context) {
    const { name, value } = context.interaction.options.getFocused(true);
    if (name === 'game') return suggestRunning(context);
    const game = gameToMoveIn(context.play, context.actor, gameChoice(context));
    if (seatToMove(game) !== context.actor.userId) return [];
    return moveOptions(game, value).map((text) => ({ name: text, value: text }));
  },

  components: {
    point: boardButton(({ play, actor }, game, name) =>
      tapPoint(play, actor, game, parsePoint(game.rules.board, name)),
    ),
    back: boardButton(({ play, actor }, game) => tapBack(play, actor, game)),
  },
};
