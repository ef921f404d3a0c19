import type { Command } from '../discord/command.js';
import type { View } from '../discord/context.js';
import { leaderboardView } from '../discord/views/leaderboard.js';
import { VARIANTS } from '../engine/variant.js';
import type { Anchor } from '../model/rating.js';
import { leaderboardOf, PERIODS } from '../play/ratings/leaderboard.js';
import { choice, command } from './definitions.js';
import { chosen, oneOf, parseInteger, variantOf, variantOption } from './inputs.js';

function pageAt([page, side, score, userId]: readonly string[]): { page: number; anchor: Anchor } | undefined {
  if (userId === undefined) return undefined;
  return {
    page: parseInteger(page),
    anchor: { side: oneOf(['after', 'before'], side), score: Number(score) || 0, userId },
  };
}

export const leaderboard: Command = {
  data: command(
    'leaderboard',
    variantOption,
    choice('period', PERIODS, (period, t) => t(`periods.${period}`)),
  ),

  run(context) {
    const { play, actor } = context;
    const board = leaderboardOf(play, actor, variantOf(context), chosen(context, 'period', PERIODS) ?? 'all');
    return context.reply((t) => leaderboardView(board, actor.userId, t));
  },

  components: {
    leaderboard(context, [askerId, variant, period, ...place]) {
      const { play, actor } = context;
      const board = leaderboardOf(play, actor, oneOf(VARIANTS, variant), oneOf(PERIODS, period), pageAt(place));
      const view: View = (t) => leaderboardView(board, actor.userId, t);
      // The page shows its asker's rank, so anyone else gets a copy of their own.
      return askerId === actor.userId ? context.update(view) : context.replyPrivately(view);
    },
  },
};
