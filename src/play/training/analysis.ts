import { Closed, QueueFull } from '../../computer/computer.js';
import { TOP_LEVEL } from '../../computer/levels.js';
import { currentPosition } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { parseNotation } from '../../engine/notation.js';
import type { AnyGame } from '../../model/anyGame.js';
import { policyOf } from '../../model/game.js';
import type { Actor, PlayContext } from '../context.js';
import { requireTurn } from '../games/guards.js';
import { refuse } from '../problem.js';
import { requireFairHelp, requireFairToOpponents } from './fairPlay.js';

export function refuseIfBusy(error: unknown): never {
  if (error instanceof QueueFull || error instanceof Closed) refuse('computerBusy');
  throw error;
}

export function allowsHints(game: AnyGame): boolean {
  return game.kind !== 'game' || policyOf(game).hints;
}

/** Refuses at once if no hint may be had; otherwise the move follows. */
export function findHint(play: PlayContext, actor: Actor, game: AnyGame): Promise<Move> {
  requireTurn(play, actor, game);
  if (!allowsHints(game)) refuse('stillGoing');
  const requireFair = game.kind === 'puzzle' ? requireFairToOpponents : requireFairHelp;
  requireFair(play, actor, game.rules.board, [currentPosition(game)]);
  return play.heavyWork.run(actor.userId, async () =>
    game.kind === 'puzzle' && game.moves.length === 0
      ? (parseNotation(game.rules.board, game.puzzle.solution) as Move)
      : play.computer.move(actor.userId, game, TOP_LEVEL).catch(refuseIfBusy),
  );
}
