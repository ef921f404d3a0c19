import { currentPosition } from '../../engine/game.js';
import type { Color } from '../../engine/position.js';
import { type AnyGame, belongsTo, isOver, seatsOf } from '../../model/anyGame.js';
import type { Actor, PlayContext } from '../context.js';
import { refuse } from '../problem.js';
import { enforceDeadline } from './finish.js';

export function requireSeat(game: AnyGame, actor: Pick<Actor, 'userId'>): Color {
  const color = seatsOf(game).indexOf(actor.userId);
  return color < 0 ? refuse('notPlayer') : (color as Color);
}

/** Anything that is still to be played. A record never is. */
export type Playable = Exclude<AnyGame, { kind: 'record' }>;

/**
 * Refuses unless the actor plays in this game and it is still going. An action that comes after the deadline ends the
 * game here, so call this before the action's transaction, which a refusal would roll back.
 */
export function requirePlaying(play: PlayContext, actor: Actor, game: AnyGame): asserts game is Playable {
  if (!belongsTo(game, actor.userId)) refuse('notPlayer');
  const current = game.kind === 'game' ? enforceDeadline(play, game) : game;
  if (isOver(current)) refuse({ reason: 'gameOver', game: current });
}

export function requireTurn(play: PlayContext, actor: Actor, game: AnyGame): asserts game is Playable {
  requirePlaying(play, actor, game);
  if (requireSeat(game, actor) !== currentPosition(game).turn) refuse({ reason: 'notYourTurn', game });
}
