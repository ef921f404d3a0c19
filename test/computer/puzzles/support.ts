import { currentPosition, type Game, outcomeOf, withMove } from '../../../src/engine/game.js';
import { legalMoves } from '../../../src/engine/moves.js';
import type { Color } from '../../../src/engine/position.js';

export function nextGames(game: Game): Game[] {
  return legalMoves(game.rules, currentPosition(game)).map((move) => withMove(game, move));
}

/** Plain minimax over the referee's own verdicts, to hold the prover against. */
export function winsWithin(game: Game, winner: Color, plies: number): boolean {
  const outcome = outcomeOf(game);
  if (outcome || plies === 0) return outcome?.winner === winner;
  const wins = (next: Game) => winsWithin(next, winner, plies - 1);
  return currentPosition(game).turn === winner ? nextGames(game).some(wins) : nextGames(game).every(wins);
}
