import type { Command } from '../discord/command.js';
import type { Context, View } from '../discord/context.js';
import { leaderboardView } from '../discord/views/leaderboard.js';
import { VARIANTS } from '../engine/variant.js';
import type { Anchor } from '../model/rating.js';
import { type Leaderboard, leaderboardOf, PERIODS } from '../play/ratings/leaderboard.js';
import { choice, command } from './definitions.js';
import { chosen, oneOf, parseInteger, variantOption } from './inputs.js';

function pageAt([page, side, score, userId]: readonly string[]): { page: number; anchor: Anchor } | undefined {
  if (userId === undefined) return undefined;
  return {
    page: parseInteger(page),
    anchor: { side: oneOf(['after', 'before'], side), score: Number(score) || 0, userId },
  };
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
    const board = leaderboardOf(
      play,
      actor,
      chosen(context, 'variant', VARIANTS),
      chosen(context, 'period', PERIODS) ?? 'all',
    );
    return context.reply((t) => leaderboardView(board, actor.userId, t));
  },

  components: {
    leaderboard(context, [askerId, variant, period, ...place]) {
      const { play, actor } = context;
      const board = leaderboardOf(play, actor, oneOf(VARIANTS, variant), oneOf(PERIODS, period), pageAt(place));
      return turnTo(context, board, askerId);
    },

    leaderboardVariant(context, [askerId, period]) {
      const { interaction, play, actor } = context;
      const variant = oneOf(VARIANTS, interaction.isStringSelectMenu() ? interaction.values[0] : undefined);
      return turnTo(context, leaderboardOf(play, actor, variant, oneOf(PERIODS, period)), askerId);
    },
  },
};
