import { isDrawNear } from '../../computer/appraise.js';
import type { Choice } from '../../computer/jobs.js';
import { DRAWN, WON } from '../../computer/values.js';
import { continuations } from '../../engine/draft.js';
import { currentPosition, type Game, withMove } from '../../engine/game.js';
import { NO_MOVE } from '../../engine/move.js';
import { samePosition } from '../../engine/position.js';
import type { AnyGame } from '../../model/anyGame.js';
import { type Hint, policyOf } from '../../model/game.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { requireTurn } from '../games/guards.js';
import { gameInScope } from '../lookup.js';
import { handlersOf } from '../moves.js';
import { refuse } from '../problem.js';
import { refuseIfBusy } from './busy.js';
import { requireFairHelp, requireFairToOpponents } from './fairPlay.js';
import { rightMoveIn } from './puzzles.js';

export function allowsHints(game: AnyGame): boolean {
  return game.kind !== 'game' || policyOf(game).hints;
}

/** Refuses at once if no hint may be had; otherwise the game follows, with the hint on its board until the next move. */
export function giveHint(play: PlayContext, actor: Actor, game: AnyGame): Promise<AnyGame> {
  requireTurn(play, actor, game);
  if (!allowsHints(game)) refuse('stillGoing');
  const requireFair = game.kind === 'puzzle' ? requireFairToOpponents : requireFairHelp;
  requireFair(play, actor, game.rules.board, [currentPosition(game)]);
  const known = game.hint?.move ?? (game.kind === 'puzzle' ? rightMoveIn(game) : undefined);
  if (known !== undefined) return Promise.resolve(markHint(play, actor, game, game.hint ?? { move: known }));
  return play.heavyWork.run(actor.userId, async () => {
    const choice = await play.computer.hint(actor.userId, game).catch(refuseIfBusy);
    return markHint(play, actor, game, game.kind === 'puzzle' ? { move: choice.move } : hintFrom(game, choice));
  });
}

function hintFrom(game: Game, { move, value, plies }: Choice): Hint {
  if (plies !== undefined && plies > 0) return { move, result: 'won', within: Math.ceil(plies / 2) };
  if (value === DRAWN) return { move, result: 'drawn' };
  if (value === undefined || isDrawNear(withMove(game, move))) return { move };
  return { move, result: value === WON ? 'won' : 'lost' };
}

function markHint(play: PlayContext, actor: Actor, asked: AnyGame, hint: Hint): AnyGame {
  // The player may have moved, or left, while the computer thought.
  const game = gameInScope(play, actor, asked.id);
  const position = currentPosition(game);
  if (!samePosition(position, currentPosition(asked))) refuse('hintTooLate');
  requireTurn(play, actor, game);
  // A turn in the making that leads elsewhere is taken back, so that the hint can be tapped as it is shown.
  const draft = continuations(game.rules, position, game.draft).includes(hint.move) ? game.draft : NO_MOVE;
  return commit(play, () => handlersOf(game).hint(play, game, hint, draft));
}
