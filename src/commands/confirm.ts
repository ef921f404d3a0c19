import type { ComponentHandler } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import type { AnyGame } from '../model/anyGame.js';
import { isOver } from '../model/anyGame.js';
import { refuse } from '../play/problem.js';
import { requireAllowedHere } from '../play/whichGame.js';
import { gameFromButton, oneOf, parseInteger } from './inputs.js';
import { playTyped } from './move.js';
import { makeProposal } from './offers.js';
import { giveUp } from './resign.js';

const ACTIONS = {
  move: playTyped,
  resign: giveUp,
  draw: (context: Context, game: AnyGame) => makeProposal(context, game, 'draw'),
  undo: (context: Context, game: AnyGame) => makeProposal(context, game, 'undo'),
};

/** Carries out a command that was held back until the player said which game it was for. */
export const confirm: ComponentHandler = (context, [id, revision, name, text = '']) => {
  const game = gameFromButton(context, id);
  if (!isOver(game) && game.revision !== parseInteger(revision)) refuse('gameMovedOn');
  return ACTIONS[oneOf(['move', 'resign', 'draw', 'undo'], name)](
    context,
    requireAllowedHere(context.play, context.actor, game),
    text,
  );
};
