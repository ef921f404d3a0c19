import { currentPosition, type Game } from '../engine/game.js';
import { type Move, NO_MOVE } from '../engine/move.js';
import { legalMoves } from '../engine/moves.js';
import { truestEvaluation } from './evaluation.js';
import { INFINITE, isEstimate, provenPlies } from './score.js';
import { DRAWN, type Tables, UNKNOWN } from './tables/probe.js';
import {
  limitTree,
  play,
  progress,
  rememberedMove,
  resetTree,
  type Setting,
  searchLateMove,
  searchNode,
} from './tree.js';
import type { Value } from './values.js';

export { provenPlies };

/** The search ends at the first limit that it meets, but always finishes depth 1. Without `ms` it is repeatable. */
export interface Limits {
  readonly ms?: number;
  readonly nodes?: number;
  readonly depth?: number;
  /** Asked every few hundred nodes. */
  readonly isInterrupted?: () => boolean;
}

export interface SearchOptions extends Partial<Pick<Setting, 'evaluation' | 'hasEscaped'>> {
  readonly tables?: Tables;
  /** The legal moves to choose from, if not all. */
  readonly only?: readonly Move[];
  /** The moves' exact values, where known. A move never comes before one of a higher value. */
  readonly values?: ReadonlyMap<Move, Value>;
  /** A liking for a move, added to its estimate when choosing. It never outweighs a win or a loss. */
  readonly bias?: (move: Move) => number;
  /** How much less than an even game a draw is worth. */
  readonly contempt?: number;
  /** How many of the best moves get a true score and a line. Each costs time. */
  readonly lines?: number;
  readonly onDepth?: (result: SearchResult) => void;
}

export interface ScoredLine {
  /** For the side to move; 100 is about a piece. `provenPlies` tells a proof from an estimate. */
  readonly score: number;
  /** The expected play. */
  readonly line: readonly Move[];
  /** Of the line's first move, if the search was given `values`. */
  readonly value?: Value;
}

/** The best line, which starts with `move`. */
export interface SearchResult extends ScoredLine {
  readonly move: Move;
  readonly depth: number;
  readonly nodes: number;
  /** As many as were asked for, the best first. */
  readonly lines: readonly ScoredLine[];
}

interface Candidate {
  readonly move: Move;
  readonly bias: number;
  readonly value: Value | undefined;
  score: number;
  line: readonly Move[];
}

export const MAX_DEPTH = 60;
const NODES_PER_MS = 5000;

/** Finds the best move by iterative deepening. There must be a move to choose. */
export function search(game: Game, limits: Limits, options: SearchOptions = {}): SearchResult {
  const { ms = Infinity, nodes = Infinity, depth: depthLimit = MAX_DEPTH, isInterrupted } = limits;
  const deadline = performance.now() + ms;
  const { tables, hasEscaped, contempt = 0, lines: wanted = 1 } = options;
  const position = currentPosition(game);
  const candidates = candidatesOf(options.only ?? legalMoves(game.rules, position), wanted, options);
  const evaluation = options.evaluation ?? truestEvaluation(game.rules);
  const known = tables?.probe(position) ?? UNKNOWN;

  resetTree(game, { evaluation, tables, contempt, hasEscaped }, Math.min(nodes, ms * NODES_PER_MS, 8 ** depthLimit));
  let lines: ScoredLine[] = [];
  for (let depth = 1; ; depth++) {
    searchRoot(candidates, depth, wanted);
    // Scores of different depths cannot be ranked against each other.
    if (wanted === 1 || !progress.stopped) {
      lines = candidates.slice(0, wanted).map(({ score, line, value }) => ({ score, line, value }));
    }
    const reached = progress.stopped ? depth - 1 : depth;
    const result = { ...lines[0], move: lines[0].line[0], depth: reached, nodes: progress.nodes, lines };
    options.onDepth?.(result);
    const plies = Math.max(...lines.map(({ score }) => Math.abs(provenPlies(score) ?? Infinity)));
    // A table win that is no proof yet may hang on the move count.
    const solved = known === DRAWN || (known !== UNKNOWN && plies < Infinity);
    if (progress.stopped || solved || depth >= Math.min(depthLimit, MAX_DEPTH, plies + 4)) return result;
    limitTree(nodes, () => performance.now() >= deadline || isInterrupted?.() === true);
  }
}

/** Leaves out the moves whose value keeps them from the lines that are wanted. */
function candidatesOf(moves: readonly Move[], wanted: number, { values, bias }: SearchOptions): Candidate[] {
  if (moves.length === 0) throw new RangeError('There is no move to search.');
  const rankOf = (move: Move): number => values?.get(move) ?? 0;
  const ranked = [...moves].sort((a, b) => rankOf(b) - rankOf(a));
  const least = rankOf(ranked[Math.min(wanted, ranked.length) - 1]);
  return ranked
    .filter((move) => rankOf(move) >= least)
    .map((move) => ({ move, value: values?.get(move), bias: Math.round(bias?.(move) ?? 0), score: 0, line: [] }));
}

function shifted(score: number, bias: number): number {
  return isEstimate(score) ? score + bias : score;
}

function worthOf({ score, bias }: Candidate): number {
  return shifted(score, bias);
}

/** Brings the best candidates to the front, in order. If the search is stopped, the first is the best that it finished. */
function searchRoot(candidates: Candidate[], depth: number, wanted: number): void {
  for (let index = 0; index < candidates.length; index++) {
    const candidate = candidates[index];
    const isOpen = index < wanted || depth === 1;
    const alpha = isOpen ? -INFINITE : shifted(worthOf(candidates[wanted - 1]), -candidate.bias);
    play(0, candidate.move);
    const score = isOpen
      ? -searchNode(1, depth - 1, -INFINITE, INFINITE)
      : searchLateMove(0, depth, index, alpha, INFINITE);
    if (progress.stopped) return;
    candidate.score = score;
    if (score <= alpha) continue;
    candidate.line = lineAfter(candidate.move, depth);
    const isWorse = (other: Candidate): boolean =>
      other.value === candidate.value && worthOf(other) < worthOf(candidate);
    const place = candidates.findIndex((other) => other === candidate || isWorse(other));
    candidates.copyWithin(place + 1, place, index)[place] = candidate;
  }
}

function lineAfter(first: Move, depth: number): Move[] {
  const line: Move[] = [];
  for (let move = first; move !== NO_MOVE && line.length < depth; move = rememberedMove(line.length)) {
    play(line.length, move);
    line.push(move);
  }
  return line;
}
