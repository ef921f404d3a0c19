import type { Game } from '../../engine/game.js';
import { LOST } from '../values.js';
import type { Assessment } from './assess.js';
import type { Choice } from './hindsight.js';
import { chanceOf, type Worth } from './worth.js';

// The losing move is the loser's last at which some other move would have held. So only the loser's other moves need a
// search, from the end backwards.

/** One of the loser's moves. */
export interface Suspect {
  readonly ply: number;
  /** How likely it is that none of the loser's later turns had a move that held. */
  readonly lostAfter: number;
  /** How likely it is that another move held here. */
  readonly holds: number;
}

/** With less chance than this at the end, a side has lost on the board, however the game was ended. */
const LOST_ON_THE_BOARD = 0.15;
/** Fitted to the solution: a move with this score is as often lost as not, and the odds change by e for each spread. */
const EVEN_SCORE = -105;
const SPREAD = 30;
const RIVAL_ODDS = 1 / 6;

/** The last first. None if the game ends in a position that neither side has lost. */
export function suspectsOf(game: Game, assessments: readonly Assessment[], choices: readonly Choice[]): Suspect[] {
  const plies = game.moves.length;
  const atEnd = chanceOf(choices[plies].best);
  if (Math.min(atEnd, 1 - atEnd) >= LOST_ON_THE_BOARD) return [];
  const suspects: Suspect[] = [];
  let lostAfter = choices[plies].best.value === undefined ? 1 - LOST_ON_THE_BOARD : 1;
  for (let ply = atEnd < 0.5 ? plies - 2 : plies - 1; ply >= 0 && lostAfter > 0; ply -= 2) {
    if ((choices[ply].played.value ?? LOST) !== LOST) break;
    const holds = chanceToHold(assessments[ply].worth);
    suspects.push({ ply, lostAfter, holds });
    lostAfter *= 1 - holds;
  }
  return suspects;
}

function chanceToHold({ score, value }: Worth): number {
  return value === undefined ? 1 / (1 + Math.exp((EVEN_SCORE - score) / SPREAD)) : Number(value !== LOST);
}

/** The likeliest, and the next if it is a real rival. None if the position was lost all along. */
export function likeliest(suspects: readonly Suspect[]): Suspect[] {
  const likelihood = ({ lostAfter, holds }: Suspect): number => lostAfter * holds;
  const ranked = suspects.filter(likelihood).sort((a, b) => likelihood(b) - likelihood(a));
  return ranked.slice(0, 2).filter((suspect) => likelihood(suspect) >= RIVAL_ODDS * likelihood(ranked[0]));
}
