import type { Puzzle } from '../src/computer/puzzles/catalogue.js';
import { DRAWN, type Values, WON } from '../src/computer/values.js';
import { gameAt, makeGame, outcomeOf } from '../src/engine/game.js';
import { soundMoves } from './mine-line.js';
import { pliesToWin, scoreOfMove } from './mine-tactics.js';

/** The first claim of the puzzle that is not true, if there is one. */
export function faultOf({ rules, start, goal, line, asked, winIn }: Puzzle, values: Values): string | undefined {
  if (asked < 1 || line.length < 2 * asked - 1) return 'it asks for moves that it does not have';
  const game = makeGame(rules, start, line);
  for (const [ply, move] of line.entries()) {
    if (outcomeOf(gameAt(game, ply))) return `the game is over before ply ${ply + 1}`;
    const { value, moves } = soundMoves(values, game.positions[ply]);
    if (!moves.includes(move)) return `ply ${ply + 1} is illegal, or a mistake`;
    if (ply === 0 && value !== (goal === 'win' ? WON : DRAWN)) return `it is no ${goal}`;
    if (ply % 2 === 0 && ply < 2 * asked && moves.length > 1) return `ply ${ply + 1} is not the only move`;
  }
  if (winIn === null) return undefined;
  // The quickest win repeats no position, and ten plies are far short of the move count.
  const plies = 2 * winIn - 1;
  const isForced = line.length === plies && pliesToWin(scoreOfMove(rules, start, line[0], plies + 1)) === plies;
  return isForced && outcomeOf(game)?.winner === start.turn ? undefined : `it is no forced win in ${winIn}`;
}
