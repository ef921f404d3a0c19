import { pairArena } from './arenaPairing.js';
import { arenaScore } from './arenaScore.js';
import { historiesOf } from './field.js';
import { ranked } from './ranking.js';
import type { FormatRules } from './rules.js';

export const arena: FormatRules = {
  maxEntrants: 500,
  allowsLateEntry: true,
  plannedRounds: () => null,
  followUps: pairArena,
  nextRound: async (field) => pairArena(field),
  isLastRoundPaired: () => false,
  standings(field) {
    const historyOf = historiesOf(field);
    return ranked(
      field.entrants.map((entrant) => {
        const { points, wins, isOnStreak } = arenaScore(historyOf(entrant.number), entrant.number);
        return { entrant, points, tieBreaks: [wins], isOnStreak };
      }),
    );
  },
};
