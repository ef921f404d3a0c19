import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { reviewView } from '../discord/views/review.js';
import type { StudiedGame } from '../model/anyGame.js';
import { requireStudied } from '../play/lookup.js';
import { snapshotOf } from '../play/snapshot.js';
import { reviewGame } from '../play/training/analysis.js';
import { command } from './definitions.js';
import { gameFromButton, gameOption, parseInteger, studiedGameFromOption, suggestStudied } from './inputs.js';

async function showReview(context: Context, game: StudiedGame, page: number): Promise<void> {
  const { play, actor } = context;
  let percent = 0;
  const onProgress = (fraction: number): void => {
    percent = Math.round(100 * fraction);
  };
  const review = await context.withProgress(reviewGame(play, actor, game, onProgress), (t) =>
    t('review.working', { percent }),
  );
  await context.showPage((t) => reviewView(snapshotOf(play, game), review, page, t));
}

export const review: Command = {
  data: command('review', gameOption),
  run: (context) => showReview(context, studiedGameFromOption(context), 0),
  suggest: suggestStudied,
  components: {
    review: (context, [id, page = '0']) =>
      showReview(context, requireStudied(gameFromButton(context, id)), parseInteger(page)),
  },
};
