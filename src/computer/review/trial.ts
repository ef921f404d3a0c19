import { type Game, gameAt } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Trial } from '../../model/review.js';
import type { Knowledge } from '../knowledge.js';
import { search } from '../search.js';
import { LOST, type Value, WON } from '../values.js';
import { exactValues } from './assess.js';
import { explain } from './explain.js';
import { chanceOf, known, type Worth, worthOf } from './worth.js';

const LIMITS = { nodes: 40_000 };
/** How much of the way from the better move down to the mistake an estimate may fall short. */
const LEEWAY = 1 / 3;

/** Judges a move that is suggested instead of the mistake at this ply, against the review's better move. */
export function tryMove(game: Game, ply: number, move: Move, better: Move, knowledge: Knowledge): Trial {
  const before = gameAt(game, ply);
  const values = exactValues(before, LIMITS, knowledge);
  const [tried, best, mistake] = [move, better, game.moves[ply]].map((each) =>
    values
      ? known(values.get(each) as Value)
      : worthOf(search(before, LIMITS, { tables: knowledge.tables, only: [each] }).score),
  );
  const verdict = move === better ? 'right' : move === game.moves[ply] ? 'wrong' : verdictOn(tried, best, mistake);
  const isProven = !!values || tried.value === (verdict === 'right' ? WON : LOST);
  const [worse, good] = verdict === 'right' ? [game.moves[ply], move] : [move, better];
  return { verdict, isProven, ...explain(game, ply, worse, good, knowledge) };
}

function verdictOn(tried: Worth, best: Worth, mistake: Worth): Trial['verdict'] {
  if (tried.value === LOST) return 'wrong';
  const [chance, most, least] = [tried, best, mistake].map(chanceOf);
  if (chance >= most - LEEWAY * Math.max(0, most - least)) return 'right';
  return tried.value !== undefined && chance > least ? 'partly' : 'wrong';
}
