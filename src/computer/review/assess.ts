import { currentPosition, type Game, gameAt, outcomeOf, quietLimit, withMove } from '../../engine/game.js';
import { type Move, NO_MOVE } from '../../engine/move.js';
import { legalMoves } from '../../engine/moves.js';
import type { Knowledge } from '../knowledge.js';
import { isEstimate } from '../score.js';
import { type Limits, search } from '../search.js';
import { UNKNOWN } from '../tables/probe.js';
import { bestOf, DRAWN, LOST, type Value } from '../values.js';
import { known, type Worth, worthOf } from './worth.js';

/** What else could have been played at one ply. The played move's worth follows from the plies after it. */
export interface Assessment {
  /** The best of the other moves, or `NO_MOVE` if there is none, or it is known to be no better. */
  readonly other: Move;
  readonly worth: Worth;
  /** Set where every move has a value. */
  readonly exact?: {
    /** Missing in the last position. */
    readonly played?: Value;
    /** How many other moves are as good as `other`, itself included. */
    readonly equals: number;
  };
}

export function assess(game: Game, plies: readonly number[], nodesEach: number, knowledge: Knowledge): Assessment[] {
  return plies.map((ply) => assessPly(game, ply, { nodes: nodesEach }, knowledge));
}

function assessPly(game: Game, ply: number, limits: Limits, knowledge: Knowledge): Assessment {
  const before = gameAt(game, ply);
  const move = game.moves.at(ply) ?? NO_MOVE;
  const { tables } = knowledge;
  const values = exactValues(before, limits, knowledge);
  if (values) {
    const played = values.get(move);
    values.delete(move);
    const { value, moves } = bestOf(values);
    const isBetter = played !== undefined && value > played;
    const other = isBetter ? search(before, limits, { tables, only: moves }).move : NO_MOVE;
    return { other, worth: known(value), exact: { played, equals: moves.length } };
  }
  const only = legalMoves(game.rules, currentPosition(before)).filter((legal) => legal !== move);
  if (only.length === 0) return { other: NO_MOVE, worth: known(LOST) };
  const found = search(before, limits, { tables, only });
  return { other: found.move, worth: worthOf(found.score) };
}

/** The value of every move, a move that draws by rule included. A win that the move count is seen to spoil has none. */
export function exactValues(game: Game, limits: Limits, { tables, values }: Knowledge): Map<Move, Value> | undefined {
  const position = currentPosition(game);
  const isTooLong = (tables?.probe(position) ?? UNKNOWN) > quietLimit(game.rules, position) - position.quiet;
  if (isTooLong && isEstimate(search(game, limits, { tables }).score)) return undefined;
  const byMove = values.valuesOfMoves(position);
  for (const move of byMove?.keys() ?? []) {
    if (outcomeOf(withMove(game, move))?.winner === null) byMove?.set(move, DRAWN);
  }
  return byMove;
}
