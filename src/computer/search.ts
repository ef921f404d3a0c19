import { currentPosition, type Game } from '../engine/game.js';
import { type Move, NO_MOVE } from '../engine/move.js';
import { legalMoves } from '../engine/moves.js';
import type { Weights } from './evaluate.js';
import { INFINITE, isEstimate, provenPlies } from './score.js';
import { DRAWN, type Tables, UNKNOWN } from './tables/probe.js';
import { limitTree, play, progress, rememberedMove, resetTree, searchLateMove, searchNode } from './tree.js';
import { weightsOf } from './weights.js';

export { provenPlies };

/** The search ends at the first limit that it meets, but always finishes depth 1. Without `ms` it is repeatable. */
export interface Limits {
  readonly ms?: number;
  readonly nodes?: number;
  readonly depth?: number;
}

export interface SearchOptions {
  readonly tables?: Tables;
  /** The legal moves to choose from, if not all. */
  readonly only?: readonly Move[];
  /** A liking for a move, added to its estimate when choosing. It never outweighs a win or a loss. */
  readonly bias?: (move: Move) => number;
  /** How much less than an even game a draw is worth. */
  readonly contempt?: number;
  readonly weights?: Weights;
  readonly onDepth?: (result: SearchResult) => void;
}

export interface SearchResult {
  readonly move: Move;
  /** For the side to move; 100 is about a piece. `provenPlies` tells a proof from an estimate. */
  readonly score: number;
  readonly depth: number;
  readonly nodes: number;
  /** The expected play, starting with `move`. */
  readonly line: readonly Move[];
}

interface Candidate {
  readonly move: Move;
  readonly bias: number;
  score: number;
}

export const MAX_DEPTH = 60;
const NODES_PER_MS = 5000;

/** Finds the best move by iterative deepening. There must be a move to choose. */
export function search(game: Game, limits: Limits, options: SearchOptions = {}): SearchResult {
  const { ms = Infinity, nodes = Infinity, depth: depthLimit = MAX_DEPTH } = limits;
  const deadline = performance.now() + ms;
  const { tables, bias, contempt = 0, weights = weightsOf(game.rules.variant) } = options;
  const position = currentPosition(game);
  const moves = options.only ?? legalMoves(game.rules, position);
  if (moves.length === 0) throw new RangeError('There is no move to search.');
  const candidates = moves.map((move) => ({ move, bias: Math.round(bias?.(move) ?? 0), score: 0 }));
  const known = tables?.probe(position) ?? UNKNOWN;

  resetTree(game, { weights, tables, contempt }, Math.min(nodes, ms * NODES_PER_MS, 8 ** depthLimit));
  for (let depth = 1; ; depth++) {
    searchRoot(candidates, depth);
    const { move, score } = candidates[0];
    const reached = progress.stopped ? depth - 1 : depth;
    const result = { move, score, depth: reached, nodes: progress.nodes, line: lineAfter(move, reached) };
    options.onDepth?.(result);
    const plies = Math.abs(provenPlies(score) ?? Infinity);
    // A table win that is no proof yet may hang on the move count.
    const solved = known === DRAWN || (known !== UNKNOWN && plies < Infinity);
    if (progress.stopped || solved || depth >= Math.min(depthLimit, MAX_DEPTH, plies + 4)) return result;
    limitTree(nodes, deadline);
  }
}

function shifted(score: number, bias: number): number {
  return isEstimate(score) ? score + bias : score;
}

/** Brings the best candidate to the front. If the search is stopped, that is the best of those it finished. */
function searchRoot(candidates: Candidate[], depth: number): void {
  let best = -INFINITE;
  for (let index = 0; index < candidates.length; index++) {
    const candidate = candidates[index];
    const alpha = shifted(best, -candidate.bias);
    play(0, candidate.move);
    const score =
      index === 0 || depth === 1
        ? -searchNode(1, depth - 1, -INFINITE, INFINITE)
        : searchLateMove(0, depth, index, alpha, INFINITE);
    if (progress.stopped) return;
    candidate.score = score;
    if (score <= alpha) continue;
    best = shifted(score, candidate.bias);
    candidates.copyWithin(1, 0, index)[0] = candidate;
  }
  if (depth === 1) candidates.sort((a, b) => shifted(b.score, b.bias) - shifted(a.score, a.bias));
}

function lineAfter(first: Move, depth: number): Move[] {
  const line: Move[] = [];
  for (let move = first; move !== NO_MOVE && line.length < depth; move = rememberedMove(line.length)) {
    play(line.length, move);
    line.push(move);
  }
  return line;
}
