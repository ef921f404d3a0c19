import type { MessageComponentInteraction } from 'discord.js';
import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { ANY_DIFFICULTY, doneForTodayView, sharedResultView, solutionView } from '../discord/views/puzzle.js';
import { BANDS, DIFFICULTIES, PUZZLE_TOPICS, type PuzzleAttempt } from '../model/puzzle.js';
import { refuse } from '../play/problem.js';
import { requireAllowedChannel } from '../play/servers/settings.js';
import { snapshotOf } from '../play/snapshot.js';
import { startPuzzle, startPuzzleOfDay, startTodaysOrNext } from '../play/training/puzzleStart.js';
import { revealPuzzle, sharePuzzle } from '../play/training/puzzles.js';
import { choice, command } from './definitions.js';
import { chosen, gameFromButton, oneOf, parseInteger } from './inputs.js';

const BAND_TEXTS = { easy: `< ${BANDS.medium}`, medium: `${BANDS.medium}–${BANDS.hard - 1}`, hard: `${BANDS.hard}+` };

function attemptFromButton(context: Context<MessageComponentInteraction>, id: string | undefined): PuzzleAttempt {
  const game = gameFromButton(context, id);
  return game.kind === 'puzzle' ? game : refuse('unknownButton');
}

export const puzzle: Command = {
  data: command(
    'puzzle',
    choice('difficulty', DIFFICULTIES, (band, t) => `${t(`puzzle.difficulties.${band}`)} · ${BAND_TEXTS[band]}`),
    choice('theme', PUZZLE_TOPICS, (topic, t) => (topic === 'six' ? t('variants.six') : t(`puzzle.topics.${topic}`))),
  ),

  run(context) {
    const { play, actor } = context;
    const wish = {
      difficulty: chosen(context, 'difficulty', DIFFICULTIES),
      topic: chosen(context, 'theme', PUZZLE_TOPICS),
    };
    return context.postBoard(
      wish.difficulty || wish.topic ? startPuzzle(play, actor, wish) : startTodaysOrNext(play, actor),
    );
  },

  components: {
    puzzle(context, [band, topic]) {
      const wish = {
        difficulty: band === ANY_DIFFICULTY ? null : oneOf(DIFFICULTIES, band),
        topic: topic === undefined ? null : oneOf(PUZZLE_TOPICS, topic),
      };
      return context.updateBoard(startPuzzle(context.play, context.actor, wish));
    },

    /** Under a day's post, with its day; or from anywhere else, for today. */
    solve(context, [day]) {
      const attempt = startPuzzleOfDay(context.play, context.actor, day === undefined ? day : parseInteger(day));
      return attempt ? context.postBoard(attempt) : context.replyPrivately(doneForTodayView);
    },

    solution(context, [id, ply]) {
      const { play, actor } = context;
      const wanted = parseInteger(ply);
      const attempt = revealPuzzle(play, actor, attemptFromButton(context, id));
      return context.showPage((t) => solutionView(snapshotOf(play, attempt), wanted, t));
    },

    sharePuzzle(context, [id]) {
      const { play, actor } = context;
      const attempt = attemptFromButton(context, id);
      requireAllowedChannel(play, actor);
      return sharePuzzle(play, actor, attempt, async () => {
        const sent = await context.replyPublicly((t) => sharedResultView(snapshotOf(play, attempt), t));
        return !sent.isPrivate;
      });
    },
  },
};
