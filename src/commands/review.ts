import type { Command, ComponentHandler } from '../discord/command.js';
import type { Context } from '../discord/context.js';
import { retryView, trialView } from '../discord/views/retry.js';
import { FIRST_PLACE, LINES, momentView, summaryView } from '../discord/views/review.js';
import { type Draft, judge } from '../engine/draft.js';
import { NO_MOVE } from '../engine/move.js';
import { draftAfterTap } from '../engine/taps.js';
import type { StudiedGame } from '../model/anyGame.js';
import type { Moment, Review } from '../model/review.js';
import type { GameSnapshot } from '../model/snapshot.js';
import { requireStudied } from '../play/lookup.js';
import { refuse } from '../play/problem.js';
import { snapshotOf } from '../play/snapshot.js';
import { reviewGame, tryInstead } from '../play/training/reviews.js';
import { command } from './definitions.js';
import { gameFromButton, gameOption, oneOf, parseInteger, studiedGameFromOption, suggestStudied } from './inputs.js';

interface Opened {
  readonly snapshot: GameSnapshot<StudiedGame>;
  readonly review: Review;
}

async function open(context: Context, game: StudiedGame): Promise<Opened> {
  const { play, actor } = context;
  let percent = 0;
  const onProgress = (fraction: number): void => {
    percent = Math.round(100 * fraction);
  };
  const review = await context.withProgress(reviewGame(play, actor, game, onProgress), (t) =>
    t('review.working', { percent }),
  );
  return { snapshot: snapshotOf(play, game), review };
}

/** Page 0 is the summary, and each later page a moment. Only the first release's buttons name one. */
async function showReview(context: Context, game: StudiedGame, page: number): Promise<void> {
  const { snapshot, review } = await open(context, game);
  const moment = review.moments[page - 1] as Moment | undefined;
  await context.showPage((t) =>
    moment ? momentView(snapshot, review, moment, FIRST_PLACE, t) : summaryView(snapshot, review, t),
  );
}

/** A button of one moment. If the review has been worked out again and has dropped it, the press shows the summary. */
function momentButton(
  act: (context: Context, opened: Opened, moment: Moment, values: readonly string[]) => Promise<void>,
): ComponentHandler {
  return async (context, [id, ply, ...values]) => {
    const opened = await open(context, requireStudied(gameFromButton(context, id)));
    const moment = opened.review.moments.find((each) => each.ply === parseInteger(ply));
    if (moment) await act(context, opened, moment, values);
    else await context.showPage((t) => summaryView(opened.snapshot, opened.review, t));
  };
}

/** Goes on with a turn in the making, or judges a whole one. */
async function retry(context: Context, { snapshot, review }: Opened, moment: Moment, draft: Draft): Promise<void> {
  const { game } = snapshot;
  const step = judge(game.rules, game.positions[moment.ply], draft);
  if (!step.ok) refuse('unknownButton');
  if (!step.value.complete) return context.showPage((t) => retryView(snapshot, moment, draft, t));
  const trying = tryInstead(context.play, context.actor, game, moment, draft);
  const trial = await context.withProgress(trying, (t) => t('review.trying'));
  await context.showPage((t) => trialView(snapshot, review, moment, trial, t));
}

export const review: Command = {
  data: command('review', gameOption),
  run: (context) => showReview(context, studiedGameFromOption(context), 0),
  suggest: suggestStudied,
  components: {
    review: (context, [id, page = '0']) =>
      showReview(context, requireStudied(gameFromButton(context, id)), parseInteger(page)),

    moment: momentButton((context, { snapshot, review }, moment, [line, step]) => {
      const place = { line: oneOf(LINES, line), step: parseInteger(step) };
      return context.showPage((t) => momentView(snapshot, review, moment, place, t));
    }),

    retry: momentButton((context, opened, moment, [draft = String(NO_MOVE)]) =>
      retry(context, opened, moment, parseInteger(draft)),
    ),

    retryPoint: momentButton((context, opened, moment, [name, draft]) => {
      const { rules, positions } = opened.snapshot.game;
      const point = rules.board.names.indexOf(oneOf(rules.board.names, name));
      return retry(context, opened, moment, draftAfterTap(rules, positions[moment.ply], parseInteger(draft), point));
    }),
  },
};
