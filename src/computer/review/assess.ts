import { currentPosition, type Game, gameAt, makeGame, outcomeOf, quietLimit, withMove } from '../../engine/game.js';
import { type Move, NO_MOVE } from '../../engine/move.js';
import { legalMoves } from '../../engine/moves.js';
import type { Knowledge } from '../knowledge.js';
import { isEstimate } from '../score.js';
import { type Limits, search } from '../search.js';
import { UNKNOWN } from '../tables/probe.js';
import { bestOf, DRAWN, LOST, type Value, WON } from '../values.js';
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

/**
 * The value of every move. One that draws by rule, or lets the reply do so, is a draw. A win that the move count is seen
 * to spoil has no values.
 */
export function exactValues(game: Game, limits: Limits, { tables, values }: Knowledge): Map<Move, Value> | undefined {
  const position = currentPosition(game);
  const isTooLong = (tables?.probe(position) ?? UNKNOWN) > quietLimit(game.rules, position) - position.quiet;
  if (isTooLong && isEstimate(search(game, limits, { tables }).score)) return undefined;
  const byMove = values.valuesOfMoves(position);
  // Only the moves since the count began can matter to a draw, and a long game is slow to copy.
  const first = Math.max(0, game.moves.length - position.quiet);
  const recent = makeGame(game.rules, game.positions[first], game.moves.slice(first));
  for (const [move, value] of byMove ?? []) {
    const next = withMove(recent, move);
    if (isDrawn(next) || (value === WON && canDraw(next))) byMove?.set(move, DRAWN);
  }
  return byMove;
}

function isDrawn(game: Game): boolean {
  return outcomeOf(game)?.winner === null;
}

function canDraw(game: Game): boolean {
  return legalMoves(game.rules, currentPosition(game)).some((move) => isDrawn(withMove(game, move)));
}
