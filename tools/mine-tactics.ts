// A search that counts pieces and knows nothing else. What it sees, a player can see by looking ahead.
import { count } from '../src/engine/bits.js';
import { type Move, takes } from '../src/engine/move.js';
import { advance, generateMoves, isBeaten, legalMoves, MAX_MOVES, positionAfter } from '../src/engine/moves.js';
import { makePosition, type Position, WHITE } from '../src/engine/position.js';
import type { Rules } from '../src/engine/variant.js';

/** A score is a lead in pieces, or this less the plies to the end of a won game. */
const WIN = 100;
export const MOST_PLIES = 10;
/** Where there are many moves, a player does not see as far. */
const NODES = 60_000;

const moves = new Uint16Array((MOST_PLIES + 1) * MAX_MOVES);
const path = Array.from({ length: MOST_PLIES + 1 }, () => makePosition(WHITE, 0, 0, 0, 0));
const refutations = new Uint16Array(MOST_PLIES + 1);
let nodes = 0;

export function leadOf({ own, foe, ownHand, foeHand }: Position): number {
  return count(own) + ownHand - count(foe) - foeHand;
}

/** The plies to the end, if the score is that of a won game. */
export function pliesToWin(score: number): number | undefined {
  return score >= WIN - MOST_PLIES ? WIN - score : undefined;
}

function scoreOf(rules: Rules, position: Position, ply: number, depth: number, alpha: number, beta: number): number {
  nodes++;
  if (isBeaten(rules, position)) return ply - WIN;
  if (ply === depth) return leadOf(position);
  const start = ply * MAX_MOVES;
  const end = generateMoves(rules, position, moves, start);
  let front = start;
  for (let at = start; at < end; at++) {
    const move = moves[at];
    if (!takes(move) && move !== refutations[ply]) continue;
    moves[at] = moves[front];
    moves[front++] = move;
  }
  // At the last ply, the moves that take nothing all score alike.
  const last = ply + 1 === depth ? Math.min(end, front + 1) : end;
  let best = ply - WIN;
  for (let at = start; at < last && best < beta; at++) {
    advance(rules, position, moves[at], path[ply]);
    best = Math.max(best, -scoreOf(rules, path[ply], ply + 1, depth, -beta, -Math.max(alpha, best)));
    if (best >= beta) refutations[ply] = moves[at];
  }
  return best;
}

/** For the mover, looking so many plies ahead, the move included. Exact between `above` and `below`. */
export function scoreOfMove(
  rules: Rules,
  position: Position,
  move: Move,
  plies: number,
  above = -WIN,
  below = WIN,
): number {
  return 0 - scoreOf(rules, positionAfter(rules, position, move), 1, plies, -below, -above);
}

export interface Reason {
  readonly plies: number;
  readonly score: number;
}

/** The shortest look ahead, with the last word for the opponent, at which the move does better than every other. */
export function reasonFor(rules: Rules, position: Position, move: Move): Reason | undefined {
  const others = legalMoves(rules, position).filter((other) => other !== move);
  nodes = 0;
  refutations.fill(0);
  for (let plies = 2; plies <= MOST_PLIES && nodes < NODES; plies += 2) {
    const score = scoreOfMove(rules, position, move, plies);
    const isWorse = (other: Move): boolean => scoreOfMove(rules, position, other, plies, score - 1, score) < score;
    if (others.every(isWorse)) return { plies, score };
  }
  return undefined;
}

/** The best of these moves so many plies ahead. Among equals, those that gain soonest or give way last. */
export function bestMoves(rules: Rules, position: Position, among: readonly Move[], plies: number): readonly Move[] {
  if (plies <= 0 || among.length <= 1) return among;
  let best = -WIN;
  const scores = among.map((move) => {
    const score = scoreOfMove(rules, position, move, plies, best - 1);
    best = Math.max(best, score);
    return score;
  });
  const equals = among.filter((_, at) => scores[at] === best);
  return bestMoves(rules, position, equals, plies - 1);
}
