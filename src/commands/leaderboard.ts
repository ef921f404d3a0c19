import type { Command } from '../discord/command.js';
import type { View } from '../discord/context.js';
import { leaderboardView } from '../discord/views/leaderboard.js';
import { VARIANTS } from '../engine/variant.js';
import { leaderboardOf, PERIODS } from '../play/leaderboard.js';
import { choice, command } from './definitions.js';
import { chosen, oneOf, variantOf, variantOption, whole } from './inputs.js';

export const leaderboard: Command = {
  data: command(
    'leaderboard',
    variantOption,
    choice('period', PERIODS, (period, t) => t.periods[period]),
  ),

  run(context) {
    const { club, actor } = context;
    const board = leaderboardOf(club, actor, variantOf(context), chosen(context, 'period', PERIODS) ?? 'all', 0);
    return context.reply((t) => leaderboardView(board, actor.userId, t));
  },

  controls: {
    leaderboard(context, [askerId, variant, period, page]) {
      const { club, actor } = context;
      const board = leaderboardOf(club, actor, oneOf(VARIANTS, variant), oneOf(PERIODS, period), whole(page));
      const view: View = (t) => leaderboardView(board, actor.userId, t);
      // The page shows its asker's rank, so anyone else gets a copy of their own.
      return askerId === actor.userId ? context.update(view) : context.whisper(view);
    },
  },
};
