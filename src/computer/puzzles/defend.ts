import { currentPosition, type Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { opposite, samePosition } from '../../engine/position.js';
import type { Tables } from '../tables/probe.js';
import { puzzles } from './catalogue.js';
import { forcedWin } from './prover.js';

/** About a second of search. */
const NODES = 4_000_000;

/**
 * The most stubborn reply to the solver's move in an unfinished puzzle,
 * or undefined if neither the tables nor a bounded search show that the win is still forced.
 */
export function defend(game: Game, tables?: Tables): Move | undefined {
  const solver = opposite(currentPosition(game).turn);
  const line = puzzles().find(
    ({ rules, start }) => rules === game.rules && samePosition(start, game.positions[0]),
  )?.line;
  if (line) {
    if (game.moves.every((move, ply) => move === line[ply])) return line[game.moves.length];
    // Every other first move is already proven not to win.
    if (game.moves.length === 1) return undefined;
  }
  return forcedWin(game, solver, { tables, nodes: NODES })?.move;
}
