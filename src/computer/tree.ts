import { count, mapSet, NO_POINT } from '../engine/bits.js';
import { millPoints } from '../engine/board.js';
import { type Game, hasRepeated, quietLimit } from '../engine/game.js';
import { type Move, NO_MOVE, removalOf } from '../engine/move.js';
import { advance, emptyPoints, generateMoves, isBeaten, MAX_MOVES, mayFly } from '../engine/moves.js';
import { makePosition, type Position, samePosition, WHITE } from '../engine/position.js';
import { type Rules, rulesOf } from '../engine/variant.js';
import type { Evaluation } from './evaluation.js';
import { bringBestForward, learnRefutation, orderingScoreOf, resetOrdering } from './ordering.js';
import { delayed, INFINITE, isEstimate, isProven, LIKELY_WIN, WIN } from './score.js';
import { DRAWN, type Tables, UNKNOWN } from './tables/probe.js';
import {
  AT_LEAST,
  AT_MOST,
  boundAt,
  depthAt,
  entryOf,
  holds,
  moveAt,
  resetTranspositions,
  scoreAt,
  store,
} from './transpositions.js';

const MAX_PLY = 96;
/** No repetition reaches back further than the move-count draw. */
const MAX_PAST = 100;
const UNDECIDED = INFINITE + 1;
const NODES_PER_CLOCK_CHECK = 512;

const CAPTURE_PLIES = 4;
const FUTILE_DEPTH = 4;
const FUTILE_MARGIN = 45;
const LOOK_DEPTH = 3;
/** Nearer the horizon, reading the solution costs more than it saves. */
const ESCAPE_DEPTH = 2;
/** By the move-count draw, an estimate has lost 600 parts in 960. Every count divides 600. */
const UNFADED = 960;
const FADE_BY_DRAW = 600;
/** The most that a table win is worth if it is too long for the count. The defender can still go wrong. */
const SPOILED_EDGE = 40;
const REDUCTIONS = Uint8Array.from({ length: 64 * 64 }, (_, index) =>
  Math.max(0, 0.5 + (Math.log(index >> 6 || 1) * Math.log((index & 63) + 1)) / 1.3),
);

/** The game's last positions, then from `MAX_PAST` on the line being searched. */
const positions = Array.from({ length: MAX_PAST + MAX_PLY + 2 }, () => makePosition(WHITE, 0, 0, 0, 0));
const path = new Uint16Array(MAX_PLY + 1);
const moves = new Uint16Array((MAX_PLY + 1) * MAX_MOVES);
const ranks = new Int32Array(moves.length);

export interface Setting {
  readonly evaluation: Evaluation;
  readonly tables: Tables | undefined;
  /** How much less than an even game a draw is worth to the side at the root. */
  readonly contempt: number;
  /** Where the root is known to be won: whether the other side, to move, has escaped. */
  readonly hasEscaped: ((position: Position) => boolean) | undefined;
}

// A search runs to its end without yielding, so each thread needs just one tree, and allocates nothing.
const tree = {
  rules: rulesOf('nine') as Rules,
  evaluation: (() => 0) as Evaluation,
  tables: undefined as Tables | undefined,
  contempt: 0,
  hasEscaped: undefined as Setting['hasEscaped'],
  past: 0,
  fadeEachPly: 0,
  /** Whether some position has already stood twice, so that a table's line might run into a draw. */
  repeated: false,
  nodes: 0,
  nextCheck: 0,
  maxNodes: Infinity,
  isOutOfTime: (): boolean => false,
  stopped: false,
};

export const progress: { readonly nodes: number; readonly stopped: boolean } = tree;

/** Starts a search of the game's last position, with no limit and no memory of earlier searches. */
export function resetTree(game: Game, setting: Setting, expectedNodes: number): void {
  const recent = game.positions.slice(-MAX_PAST - 1);
  const past = recent.length - 1;
  for (const [index, position] of recent.entries()) Object.assign(positions[MAX_PAST - past + index], position);
  Object.assign(tree, setting, { rules: game.rules, past, nodes: 0, stopped: false });
  tree.fadeEachPly = (FADE_BY_DRAW / (2 * game.rules.quietMoves)) | 0;
  tree.repeated = hasRepeated(game);
  limitTree(Infinity, () => false);
  resetTranspositions(expectedNodes);
  resetOrdering();
}

export function limitTree(maxNodes: number, isOutOfTime: () => boolean): void {
  tree.maxNodes = maxNodes;
  tree.isOutOfTime = isOutOfTime;
  tree.nextCheck = tree.nodes;
}

function checkLimits(): void {
  tree.stopped = tree.nodes >= tree.maxNodes || tree.isOutOfTime();
  tree.nextCheck = Math.min(tree.maxNodes, tree.nodes + NODES_PER_CLOCK_CHECK) | 0;
}

/** Makes a move in the position at `ply`, so that the one at the next ply can be searched. */
export function play(ply: number, move: Move): void {
  advance(tree.rules, positions[MAX_PAST + ply], move, positions[MAX_PAST + ply + 1]);
  path[ply + 1] = move;
}

/** The best move found at `ply`, if it is still remembered. */
export function rememberedMove(ply: number): Move {
  const position = positions[MAX_PAST + ply];
  const entry = entryOf(position);
  return holds(entry, position) && verdict(position, ply, MAX_PLY) === UNDECIDED ? moveAt(entry) : NO_MOVE;
}

function drawScore(ply: number): number {
  return ply & 1 ? tree.contempt : 0 - tree.contempt;
}

/** A return to a position within the search counts at once: whoever gains by it can repeat it. */
function repeats(position: Position, ply: number): boolean {
  const reach = Math.min(position.quiet, tree.past + ply);
  let seen = false;
  for (let back = 4; back <= reach; back += 2) {
    if (!samePosition(positions[MAX_PAST + ply - back], position)) continue;
    if (seen || back <= ply) return true;
    seen = true;
  }
  return false;
}

/** The score where the rules or the tables settle it, otherwise `UNDECIDED`. */
function verdict(position: Position, ply: number, depth: number): number {
  const { rules, tables } = tree;
  if (isBeaten(rules, position)) return ply - WIN;
  const empty = emptyPoints(rules, position);
  if (empty === 0 && rules.fullBoardDraws) return drawScore(ply);
  const hemmedIn = position.ownHand === 0 && (mapSet(rules.board.neighbours, position.own) & empty) === 0;
  if (hemmedIn && !mayFly(rules, position)) return ply - WIN;
  const quietLeft = quietLimit(rules, position) - position.quiet;
  if (quietLeft <= 0)
    return generateMoves(rules, position, moves, ply * MAX_MOVES) > ply * MAX_MOVES ? drawScore(ply) : ply - WIN;
  if (repeats(position, ply)) return drawScore(ply);

  const plies = tables === undefined ? UNKNOWN : tables.probe(position);
  if (plies === UNKNOWN) return UNDECIDED;
  // A drawn ending is better than a finished draw, because the opponent can still go wrong.
  if (plies === DRAWN) return (drawScore(ply) / 2) | 0;
  if (plies > quietLeft) {
    // Only a search shows whether the count starts again in time. Near the horizon it would go by estimates.
    if (depth > FUTILE_DEPTH && ply < MAX_PLY) return UNDECIDED;
    // There, restarts are taken to be evenly spread over the win.
    const excess = plies - quietLeft * (1 + restartsBeforeWin(position, plies));
    const edge = Math.max(1, SPOILED_EDGE - excess);
    if (excess > 0) return ((drawScore(ply) / 2) | 0) + (plies & 1 ? edge : -edge);
  }
  const certain = plies <= quietLeft && !(tree.repeated && position.quiet >= ply);
  const score = (certain ? WIN : LIKELY_WIN) - ply - plies;
  return plies & 1 ? score : -score;
}

/** How often placements, and the removals of the side that the tables see winning, can start the count again. */
function restartsBeforeWin({ own, foe, ownHand, foeHand }: Position, plies: number): number {
  const loser = plies & 1 ? count(foe) + foeHand : count(own) + ownHand;
  return loser - 3 + ownHand + foeHand;
}

/** An advantage fades as the move-count draw nears, which makes the side that has it press on. */
function estimate(position: Position): number {
  const left = UNFADED - tree.fadeEachPly * position.quiet;
  return ((tree.evaluation(position) * left) / UNFADED) | 0;
}

/** Past the horizon only mills are followed, for `depth` down to `-CAPTURE_PLIES`. */
function quiesce(position: Position, ply: number, depth: number, alpha: number, beta: number): number {
  const { rules } = tree;
  let best = estimate(position);
  if (best >= beta || depth <= -CAPTURE_PLIES || ply >= MAX_PLY) return best;
  if ((millPoints(rules.board, position.own) & emptyPoints(rules, position)) === 0) return best;
  const start = ply * MAX_MOVES;
  const end = generateMoves(rules, position, moves, start);
  for (let index = start; index < end && best < beta; index++) {
    if (removalOf(moves[index]) === NO_POINT && !rules.firstMillWins) continue;
    play(ply, moves[index]);
    best = Math.max(best, -searchNode(ply + 1, depth - 1, -beta, -Math.max(alpha, best)));
  }
  return best;
}

/** Far from the horizon, a look at where each move leads is worth its cost. */
function rankMoves(position: Position, ply: number, depth: number, start: number, end: number): void {
  const next = positions[MAX_PAST + ply + 1];
  for (let index = start; index < end; index++) {
    ranks[index] = orderingScoreOf(position.turn, moves[index], path[ply]);
    if (depth < LOOK_DEPTH) continue;
    advance(tree.rules, position, moves[index], next);
    ranks[index] -= 32 * tree.evaluation(next);
  }
}

/** Moves `move` to `start`, if it is among the moves. */
function putFirst(move: Move, start: number, end: number): boolean {
  for (let index = start; index < end; index++) {
    if (moves[index] !== move) continue;
    moves[index] = moves[start];
    moves[start] = move;
    return true;
  }
  return false;
}

/** A stored win is no proof here if the move-count draw could come first. */
function settles(entry: number, position: Position, ply: number, depth: number, alpha: number, beta: number): boolean {
  const stored = scoreAt(entry);
  const proven = isProven(stored);
  if (proven && position.quiet + WIN - Math.abs(stored) > quietLimit(tree.rules, position)) return false;
  if (depthAt(entry) < depth) return false;
  const score = delayed(stored, ply);
  return (boundAt(entry) & ((score >= beta ? AT_LEAST : 0) | (score <= alpha ? AT_MOST : 0))) !== 0;
}

/**
 * Principal variation search of the position at `ply`. Once `progress.stopped`, the result means nothing.
 * No move is skipped while all others lose, so a win or a loss that it returns is forced.
 */
export function searchNode(ply: number, depth: number, floor: number, beta: number): number {
  if (++tree.nodes >= tree.nextCheck) checkLimits();
  const position = positions[MAX_PAST + ply];
  const decided = verdict(position, ply, depth);
  if (decided !== UNDECIDED) return decided;
  if (depth <= 0 || ply >= MAX_PLY) return quiesce(position, ply, depth, floor, beta);
  if (WIN - ply <= floor) return floor;

  const entry = entryOf(position);
  const known = holds(entry, position);
  if (known && settles(entry, position, ply, depth, floor, beta)) return delayed(scoreAt(entry), ply);
  if (ply & 1 && depth >= ESCAPE_DEPTH && tree.hasEscaped?.(position)) return drawScore(ply);
  const scouting = beta === floor + 1;
  if (scouting && depth <= FUTILE_DEPTH && isEstimate(beta)) {
    const standing = estimate(position);
    if (standing - FUTILE_MARGIN * depth >= beta) return standing - FUTILE_MARGIN * depth;
  }

  const start = ply * MAX_MOVES;
  const end = generateMoves(tree.rules, position, moves, start);
  if (end === start) return ply - WIN;
  const firstRanked = known && putFirst(moveAt(entry), start, end) ? start + 1 : start;
  const nextDepth = end === start + 1 ? depth : depth - 1;
  let alpha = floor;
  let best = -INFINITE;
  let bestMove = NO_MOVE;
  for (let index = start; index < end; index++) {
    const tried = index - start;
    if (scouting && tried >= 4 + 2 * depth * depth && isEstimate(best)) break;
    if (index === firstRanked) rankMoves(position, ply, depth, index, end);
    const move = index < firstRanked ? moves[index] : bringBestForward(moves, ranks, index, end);
    play(ply, move);
    const score =
      tried === 0 ? -searchNode(ply + 1, nextDepth, -beta, -alpha) : searchLateMove(ply, depth, tried, alpha, beta);
    if (tree.stopped) return 0;
    if (score <= best) continue;
    best = score;
    bestMove = move;
    alpha = Math.max(alpha, score);
    if (score < beta) continue;
    learnRefutation(position.turn, path[ply], depth, moves, start, index);
    break;
  }
  const bound = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
  store(entry, position, depth, bound, delayed(best, -ply), bestMove);
  return best;
}

/** Scores the move just played, which is expected to be no better than `alpha`, as cheaply as that allows. */
export function searchLateMove(ply: number, depth: number, tried: number, alpha: number, beta: number): number {
  const full = depth - 1;
  const cut = REDUCTIONS[(Math.min(depth, 63) << 6) | Math.min(tried, 63)] - (beta > alpha + 1 ? 1 : 0);
  const reduced = depth < 3 ? full : Math.max(1, full - Math.max(0, cut));
  let score = -searchNode(ply + 1, reduced, -alpha - 1, -alpha);
  if (score > alpha && reduced < full) score = -searchNode(ply + 1, full, -alpha - 1, -alpha);
  if (score > alpha && score < beta) score = -searchNode(ply + 1, full, -beta, -alpha);
  return score;
}
