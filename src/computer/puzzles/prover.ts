import { currentPosition, type Game, quietLimit } from '../../engine/game.js';
import { type Move, NO_MOVE, takes } from '../../engine/move.js';
import { advance, emptyPoints, generateMoves, isBeaten, MAX_MOVES } from '../../engine/moves.js';
import { type Color, makePosition, type Position, samePosition, WHITE } from '../../engine/position.js';
import type { Rules } from '../../engine/variant.js';
import { DRAWN, isWin, type Tables, UNKNOWN } from '../tables/probe.js';
import { type Memory, makeMemory, remember, remembers, slotOf } from './memory.js';

export interface Means {
  readonly tables: Tables | undefined;
  /** The most positions to visit. Counted rather than timed, so that every machine gives the same answer. */
  readonly nodes: number;
}

export interface ForcedWin {
  /** The win takes no longer than this. */
  readonly plies: number;
  /** Whether it is also proven to take no less. */
  readonly exact: boolean;
  /** The best for the side to move, winner or not. */
  readonly move: Move;
}

/** An alpha-beta search that never guesses: whatever it cannot see counts against the claimant. */
interface Proof {
  readonly rules: Rules;
  readonly tables: Tables | undefined;
  readonly claimant: Color;
  readonly root: Position;
  /** Positions that have stood twice: one more visit draws. */
  readonly spent: readonly Position[];
  /** The shortest distance that the tables give any of those. */
  readonly nearestSpent: number;
  readonly memory: Memory;
  nodesLeft: number;
  rootMove: Move;
}

/** Scores are for the side to move: `WON` less the plies to a win, `DRAW`, or a loss likewise. */
const WON = 1000;
const DRAW = 0;
/** Worse than a draw, and no loss. */
const UNSEEN = -1;
const MAX_DEPTH = 60;
const MOST_SLOTS = 1 << 19;

const moves = new Uint16Array((MAX_DEPTH + 1) * MAX_MOVES);
const path = Array.from({ length: MAX_DEPTH }, () => makePosition(WHITE, 0, 0, 0, 0));

/** Proves that a side wins an unfinished game, whoever is to move, under the real rules with their draws. */
export function forcedWin(game: Game, winner: Color, means: Means): ForcedWin | undefined {
  const proof = startProof(game, winner, means);
  let win: ForcedWin | undefined;
  for (let depth = 1; depth <= MAX_DEPTH && !win?.exact; depth++) {
    const score = claimantScore(proof, depth, DRAW, WON);
    if (proof.nodesLeft < 0) break;
    // A shorter win would be shorter by two plies, so within this depth.
    if (score > DRAW) win = { plies: WON - score, exact: WON - score <= depth + 2, move: proof.rootMove };
  }
  return win;
}

/** Proves that a side need never lose an unfinished game: it forces a win, a draw, or an ending known to be one. */
export function cannotLose(game: Game, side: Color, means: Means): boolean {
  const proof = startProof(game, side, means);
  for (let depth = 1; depth <= MAX_DEPTH && proof.nodesLeft >= 0; depth++) {
    if (claimantScore(proof, depth, UNSEEN, DRAW) >= DRAW) return proof.nodesLeft >= 0;
  }
  return false;
}

function startProof(game: Game, claimant: Color, { tables, nodes }: Means): Proof {
  const root = currentPosition(game);
  const recent = game.positions.slice(-root.quiet - 1);
  const spent = recent.filter((position, at) => recent.slice(0, at).some((other) => samePosition(other, position)));
  const distances = spent.map((position) => tables?.probe(position) ?? UNKNOWN).filter((result) => result >= 0);
  return {
    rules: game.rules,
    tables,
    claimant,
    root,
    spent,
    nearestSpent: Math.min(WON, ...distances),
    memory: makeMemory(Math.min(MOST_SLOTS, Math.ceil(nodes / 4))),
    nodesLeft: nodes,
    rootMove: NO_MOVE,
  };
}

function claimantScore(proof: Proof, depth: number, alpha: number, beta: number): number {
  if (proof.root.turn === proof.claimant) return bestScore(proof, proof.root, 0, depth, alpha, beta);
  return -bestScore(proof, proof.root, 0, depth, -beta, -alpha);
}

/** A score as it stands one ply before: wins and losses are a ply further off. */
function oneEarlier(score: number): number {
  return score > -UNSEEN ? 1 - score : score < UNSEEN ? -1 - score : 0 - score;
}

/** The inverse of `oneEarlier`. */
function oneLater(score: number): number {
  return score > -UNSEEN ? -1 - score : score < UNSEEN ? 1 - score : 0 - score;
}

function scoreOf(proof: Proof, position: Position, ply: number, depth: number, alpha: number, beta: number): number {
  const { rules } = proof;
  proof.nodesLeft--;
  if (isBeaten(rules, position)) return -WON;
  if (rules.fullBoardDraws && emptyPoints(rules, position) === 0) return DRAW;
  const historyCounts = position.quiet >= ply;
  if (historyCounts && isSpent(proof, position)) return DRAW;

  const pliesLeft = quietLimit(rules, position) - position.quiet;
  const result = proof.tables ? proof.tables.probe(position) : UNKNOWN;
  if (result === DRAWN) return DRAW;
  const forClaimant = position.turn === proof.claimant;
  if (result !== UNKNOWN) {
    // A table win shortens with every ply, so it holds if it meets no draw on the way.
    const holds = result <= pliesLeft && (!historyCounts || result <= proof.nearestSpent);
    if (holds || isWin(result) !== forClaimant) return isWin(result) ? WON - result : result - WON;
  }
  if (depth > 0 && pliesLeft > 0) return bestScore(proof, position, ply, depth, alpha, beta);
  if (generateMoves(rules, position, moves, ply * MAX_MOVES) === ply * MAX_MOVES) return -WON;
  if (pliesLeft <= 0) return DRAW;
  return forClaimant ? UNSEEN : -UNSEEN;
}

function isSpent({ spent }: Proof, position: Position): boolean {
  for (const earlier of spent) if (samePosition(earlier, position)) return true;
  return false;
}

function bestScore(proof: Proof, position: Position, ply: number, depth: number, alpha: number, beta: number): number {
  const { rules, memory } = proof;
  const slot = slotOf(memory, position);
  const known = remembers(memory, slot, position);
  if (known && ply > 0 && memory.depths[slot] >= depth) {
    if (memory.atLeast[slot] >= beta || memory.atLeast[slot] === memory.atMost[slot]) return memory.atLeast[slot];
    if (memory.atMost[slot] <= alpha) return memory.atMost[slot];
  }
  const start = ply * MAX_MOVES;
  const end = generateMoves(rules, position, moves, start);
  let bestMove = known ? memory.bestMoves[slot] : NO_MOVE;
  orderMoves(start, end, bestMove);
  const next = path[ply];
  const ceiling = Math.min(beta, WON - 1);
  let best = -WON;
  for (let at = start; at < end && best < ceiling && proof.nodesLeft >= 0; at++) {
    advance(rules, position, moves[at], next);
    const floor = Math.max(alpha, best);
    const score = oneEarlier(scoreOf(proof, next, ply + 1, depth - 1, oneLater(beta), oneLater(floor)));
    if (score > floor) bestMove = moves[at];
    best = Math.max(best, score);
  }
  if (ply === 0) proof.rootMove = bestMove;
  remember(memory, slot, position, {
    depth,
    atLeast: best > alpha ? best : -WON,
    atMost: best < beta ? best : WON,
    bestMove,
  });
  return best;
}

/** The remembered move first, then removals. */
function orderMoves(start: number, end: number, favourite: Move): void {
  let front = start;
  for (let at = start; at < end; at++) {
    const move = moves[at];
    if (move !== favourite && !takes(move)) continue;
    moves[at] = moves[front];
    moves[front] = move === favourite ? moves[start] : move;
    if (move === favourite) moves[start] = move;
    front++;
  }
}
