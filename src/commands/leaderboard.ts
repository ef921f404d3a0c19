import type { MessageComponentInteraction } from 'discord.js';
import type { Command } from '../discord/command.js';
import type { Context, View } from '../discord/context.js';
import { leaderboardView } from '../discord/views/leaderboard.js';
import { VARIANTS } from '../engine/variant.js';
import { ALL_TIME, type Anchor, monthBefore, monthOf } from '../model/rating.js';
import { refuse } from '../play/problem.js';
import { type Leaderboard, leaderboardOf, type Shelf } from '../play/ratings/leaderboard.js';
import { ladderOfMonth } from '../play/seasons/champions.js';
import { choice, command } from './definitions.js';
import { chosen, oneOf, parseInteger, pickedIn, variantOption } from './inputs.js';

const PERIODS = ['all', 'month', 'lastMonth'] as const;

/** Reads one of `PERIODS` or a month, and after an `@` an archive's id. Without one, a month is where it ended. */
function parseShelf({ play, actor }: Context, text = ''): Shelf {
  const [period, archive] = text.split('@');
  const month = monthOf(play.time.wall());
  const seasons = { all: ALL_TIME, month, lastMonth: monthBefore(month) };
  const season = /^\d{4}-(0[1-9]|1[0-2])$/.test(period) ? period : seasons[oneOf(PERIODS, period)];
  if (archive !== undefined) return { season, archiveId: parseInteger(archive) };
  const ladder = season === ALL_TIME ? undefined : ladderOfMonth(play, actor.scopeId, season);
  return { season, archiveId: ladder?.archivedAt ? ladder.id : null };
}

function pageAt([page, side, score, userId]: readonly string[]): { page: number; anchor: Anchor } | undefined {
  if (userId === undefined) return undefined;
  return {
    page: parseInteger(page),
    anchor: { side: oneOf(['after', 'before'], side), score: Number(score) || 0, userId },
  };
}

function picked({ interaction }: Context<MessageComponentInteraction>): string {
  return pickedIn(interaction) ?? refuse('unknownButton');
}

function turnTo(context: Context, board: Leaderboard, askerId: string): Promise<unknown> {
  const { userId } = context.actor;
  const view: View = (t) => leaderboardView(board, userId, t);
  // The page shows its asker's rank, so anyone else gets a copy of their own.
  return askerId === userId ? context.update(view) : context.replyPrivately(view);
}

export const leaderboard: Command = {
  data: command(
    'leaderboard',
    variantOption,
    choice('period', PERIODS, (period, t) => t(`periods.${period}`)),
  ),

  run(context) {
    const { play, actor } = context;
    const shelf = parseShelf(context, chosen(context, 'period', PERIODS) ?? 'all');
    const board = leaderboardOf(play, actor, shelf, { chosen: chosen(context, 'variant', VARIANTS) });
    return context.reply((t) => leaderboardView(board, actor.userId, t));
  },

  components: {
    leaderboard(context, [askerId, variant, shelf, ...place]) {
      const wanted = { chosen: oneOf(VARIANTS, variant), place: pageAt(place) };
      return turnTo(context, leaderboardOf(context.play, context.actor, parseShelf(context, shelf), wanted), askerId);
    },

    leaderboardVariant(context, [askerId, shelf]) {
      const wanted = { chosen: oneOf(VARIANTS, picked(context)) };
      return turnTo(context, leaderboardOf(context.play, context.actor, parseShelf(context, shelf), wanted), askerId);
    },

    pastMonth(context, [month]) {
      const { play, actor } = context;
      const board = leaderboardOf(play, actor, parseShelf(context, month), {});
      return context.replyPrivately((t) => leaderboardView(board, actor.userId, t));
    },

    leaderboardShelf(context, [askerId, variant]) {
      const shelf = parseShelf(context, picked(context));
      const wanted = { preferred: oneOf(VARIANTS, variant) };
      return turnTo(context, leaderboardOf(context.play, context.actor, shelf, wanted), askerId);
    },
  },
};
