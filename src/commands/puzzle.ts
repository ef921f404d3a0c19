import type { Command } from '../discord/command.js';
import { solvedAlreadyView } from '../discord/views/news.js';
import { DIFFICULTIES } from '../model/puzzle.js';
import { startPuzzle, startPuzzleOfDay } from '../play/training/puzzles.js';
import { choice, command } from './definitions.js';
import { chosen, oneOf, parseInteger } from './inputs.js';

export const puzzle: Command = {
  data: command(
    'puzzle',
    choice('difficulty', DIFFICULTIES, (difficulty, t) => t(`puzzle.difficulties.${difficulty}`)),
  ),
  run: (context) =>
    context.postBoard(startPuzzle(context.play, context.actor, chosen(context, 'difficulty', DIFFICULTIES))),
  components: {
    puzzle: (context, [difficulty]) =>
      context.updateBoard(startPuzzle(context.play, context.actor, oneOf(DIFFICULTIES, difficulty))),

    solve(context, [day]) {
      const attempt = startPuzzleOfDay(context.play, context.actor, parseInteger(day));
      return attempt ? context.postBoard(attempt) : context.replyPrivately(solvedAlreadyView);
    },
  },
};
