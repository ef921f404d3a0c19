import { currentPosition, type Game } from '../engine/game.js';
import { type Move, takes } from '../engine/move.js';
import { legalMoves, positionAfter } from '../engine/moves.js';
import { pressingEvaluation, selfPlayEvaluation } from './evaluation.js';
import { type Knowledge, knowledgeOf } from './knowledge.js';
import { isInOpening } from './opening.js';
import { makeRandom, type Random } from './random.js';
import { type Limits, type SearchOptions, type SearchResult, search } from './search.js';
import { isSolvable } from './solution/solved.js';
import type { Tables } from './tables/probe.js';
import { canTakePiece, type TrapLimits, trapWorths } from './traps.js';
import { bestOf, DRAWN, LOST, WON } from './values.js';

interface WeakerLevel {
  readonly limits: Limits;
  /** The most that a whim adds to a move's score. */
  readonly whim: number;
  /** What closing a mill, or denying one, is worth beyond its merits. Learners think of little else. */
  readonly greed: number;
}

const WEAKER_LEVELS: readonly WeakerLevel[] = [
  { limits: { depth: 1 }, whim: 900, greed: 50 },
  { limits: { depth: 1 }, whim: 400, greed: 100 },
  { limits: { depth: 2 }, whim: 400, greed: 700 },
  { limits: { depth: 2 }, whim: 170, greed: 400 },
  { limits: { depth: 3 }, whim: 110, greed: 200 },
  { limits: { depth: 4 }, whim: 70, greed: 100 },
  { limits: { nodes: 2500 }, whim: 35, greed: 30 },
];

/** The strongest that every install has. */
export const TOP_LEVEL = WEAKER_LEVELS.length + 1;
/** The top level, with the solution. Where that is missing, it plays as the top level does. */
export const PERFECT_LEVEL = TOP_LEVEL + 1;

const CONTEMPT = 30;
const WHIM = 3;
/** In the opening no move can be a mistake, so variety costs little. */
const SAFE_WHIM = 20;
/** Of a move's time and nodes. */
const SHARE_FOR_TRAPS = 0.4;

export interface ThinkOptions extends Pick<SearchOptions, 'onDepth' | 'lines'> {
  /** A cap: the lower levels need far less. */
  readonly ms: number;
  /** Decides between moves of about equal worth, so that games differ. */
  readonly seed: number;
  readonly tables?: Tables;
  readonly solutionDirectory?: string;
}

/** Searches as this level, from 1 to `PERFECT_LEVEL`, does. `limits` can only shorten the search. */
export function think(game: Game, level: number, options: ThinkOptions, limits: Limits = {}): SearchResult {
  const started = performance.now();
  const random = makeRandom(options.seed + 7919 * game.moves.length);
  const weaker = WEAKER_LEVELS.at(level - 1);
  const share = { ...limits, ms: SHARE_FOR_TRAPS * options.ms, nodes: SHARE_FOR_TRAPS * (limits.nodes ?? Infinity) };
  const directory = level === PERFECT_LEVEL ? options.solutionDirectory : undefined;
  const style = weaker
    ? weakerStyle(game, weaker, random)
    : strongStyle(game, knowledgeOf(game.rules, options.tables, directory), random, share);
  const isForced = legalMoves(game.rules, currentPosition(game)).length === 1;
  return search(
    game,
    {
      ...limits,
      ms: options.ms - (performance.now() - started),
      nodes: Math.min(weaker?.limits.nodes ?? Infinity, limits.nodes ?? Infinity),
      depth: isForced ? 1 : Math.min(weaker?.limits.depth ?? Infinity, limits.depth ?? Infinity),
    },
    { ...style, lines: options.lines, onDepth: options.onDepth },
  );
}

function weakerStyle(game: Game, { whim, greed }: WeakerLevel, random: Random): SearchOptions {
  const { rules } = game;
  const position = currentPosition(game);
  const appetite = (move: Move): number =>
    Number(takes(move)) - Number(canTakePiece(rules, positionAfter(rules, position, move)));
  return { evaluation: selfPlayEvaluation(rules), bias: (move) => whim * random() + greed * appetite(move) };
}

/** Keeps to the moves that are known to be best, sets traps, and plays on rather than repeat. */
function strongStyle(game: Game, knowledge: Knowledge, random: Random, share: TrapLimits): SearchOptions {
  const position = currentPosition(game);
  const values = knowledge.values.valuesOfMoves(position);
  const best = values && bestOf(values);
  const moves = best?.moves ?? legalMoves(game.rules, position);
  const traps = trapWorths(game, moves, knowledge, share);
  const whim = best?.value === DRAWN && isSolvable(game.rules) && isInOpening(position) ? SAFE_WHIM : WHIM;
  return {
    tables: knowledge.tables,
    values,
    // The network tells results apart. Once that is settled, what counts is progress, which self-play has learned.
    evaluation: (best && best.value !== DRAWN ? selfPlayEvaluation : pressingEvaluation)(game.rules),
    hasEscaped: best?.value === WON ? (later) => (knowledge.values.valueOf(later) ?? LOST) !== LOST : undefined,
    contempt: CONTEMPT,
    bias: (move) => whim * random() + (traps.get(move) ?? 0),
  };
}

export function chooseMove(game: Game, level: number, options: ThinkOptions): Move {
  return think(game, level, options).move;
}
