import type { Command } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { reviewView } from '../discord/views/review.js';
import { type Match, sheetOf } from '../play/sheet.js';
import { makeReview, storedReview } from '../play/study.js';
import { command } from './definitions.js';
import { gameOption, pressed, studied, suggestStudied, whole } from './inputs.js';

async function showReview(context: Context, match: Match, page: number): Promise<void> {
  const { club, actor } = context;
  let percent = 0;
  const onProgress = (fraction: number): void => {
    percent = Math.round(100 * fraction);
  };
  const review =
    storedReview(club, match) ??
    (await context.patiently(makeReview(club, actor, match, onProgress), (t) => t('review.working', { percent })));
  await context.page((t) => reviewView(sheetOf(club, match, actor.now), review, page, t));
}

export const review: Command = {
  data: command('review', gameOption),
  run: (context) => showReview(context, studied(context), 0),
  suggest: suggestStudied,
  controls: { review: (context, [id, page = '0']) => showReview(context, pressed(context, id), whole(page)) },
};
