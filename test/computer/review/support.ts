import { knowledgeOf } from '../../../src/computer/knowledge.js';
import { assess } from '../../../src/computer/review/assess.js';
import { explain } from '../../../src/computer/review/explain.js';
import { conductReview } from '../../../src/computer/review/plan.js';
import type { Game } from '../../../src/engine/index.js';

/** A game of Three Men's Morris in which White keeps the win that the first move has. */
export const WON_ALL_ALONG = 'b2 a3 c2 a2 a1 c3 b2-b1 a3-b3 c2-c1';

/** Tests look less deep than the bot does. */
const HASTE = 16;

export function reviewOf(game: Game, knowledge = knowledgeOf(game.rules, undefined)) {
  return conductReview(
    game,
    {
      assess: async (plies, nodes) => assess(game, plies, nodes / HASTE, knowledge),
      explain: async (ply, better) => explain(game, ply, game.moves[ply], better, knowledge),
    },
    () => {},
  );
}
