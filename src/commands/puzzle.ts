import type { Command } from '../discord/command.js';
import { DIFFICULTIES, startPuzzle } from '../play/puzzles.js';
import { choice, command } from './definitions.js';
import { chosen, oneOf } from './inputs.js';

export const puzzle: Command = {
  data: command(
    'puzzle',
    choice('difficulty', DIFFICULTIES, (difficulty, t) => t(`puzzle.difficulties.${difficulty}`)),
  ),
  run: (context) =>
    context.postBoard(startPuzzle(context.club, context.actor, chosen(context, 'difficulty', DIFFICULTIES))),
  controls: {
    puzzle: (context, [difficulty]) =>
      context.updateBoard(startPuzzle(context.club, context.actor, oneOf(DIFFICULTIES, difficulty))),
  },
};
