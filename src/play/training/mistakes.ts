import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import type { Rules } from '../../engine/variant.js';
import type { Actor, PlayContext } from '../context.js';
import { readableGames } from '../damage.js';
import { finishedGames } from '../lookup.js';

/** A position in which a player went wrong, and where it is proven that `move` alone reaches the goal. */
export interface ProvenMistake {
  readonly gameId: number;
  readonly ply: number;
  readonly rules: Rules;
  readonly position: Position;
  readonly move: Move;
  readonly goal: 'win' | 'draw';
}

const GAMES_SEARCHED = 100;

/** The actor's own, from the reviews of their latest games in this scope, the newest game first. */
export function provenMistakes(play: PlayContext, actor: Actor): ProvenMistake[] {
  return finishedGames(play, actor, GAMES_SEARCHED).flatMap(({ id, kind, color }) => {
    // Nobody knows which side of an imported record was the actor's.
    const moments = kind === 'game' ? (play.store.reviews.get(id)?.moments ?? []) : [];
    const [game] = moments.some(({ onlyWayTo }) => onlyWayTo) ? readableGames(play, [id]) : [];
    return moments.flatMap(({ ply, better, onlyWayTo: goal }) =>
      goal && game?.positions[ply].turn === color
        ? { gameId: id, ply, rules: game.rules, position: game.positions[ply], move: better.moves[0], goal }
        : [],
    );
  });
}
