import { currentPosition, type Game } from '../engine/game.js';
import { type Move, takes } from '../engine/move.js';
import { legalMoves, positionAfter } from '../engine/moves.js';
import { makeRandom } from './random.js';
import { type Limits, type SearchOptions, type SearchResult, search } from './search.js';
import { DRAWN, type Tables, UNKNOWN } from './tables/probe.js';
import { canTakePiece, chanceOfSlip, shareOfMistakes, tableLead } from './traps.js';

interface Level {
  readonly limits: Limits;
  /** The most that a whim adds to a move's score. */
  readonly whim: number;
  /** What closing a mill, or denying one, is worth beyond its merits. Learners think of little else. */
  readonly greed: number;
  /** Whether it uses the endgame tables, plays on rather than repeat, and sets traps. */
  readonly cunning: boolean;
}

const LEVELS: readonly Level[] = [
  { limits: { depth: 1 }, whim: 900, greed: 50, cunning: false },
  { limits: { depth: 1 }, whim: 400, greed: 100, cunning: false },
  { limits: { depth: 2 }, whim: 400, greed: 700, cunning: false },
  { limits: { depth: 2 }, whim: 170, greed: 400, cunning: false },
  { limits: { depth: 3 }, whim: 110, greed: 200, cunning: false },
  { limits: { depth: 4 }, whim: 70, greed: 100, cunning: false },
  { limits: { nodes: 2500 }, whim: 35, greed: 30, cunning: false },
  { limits: {}, whim: 3, greed: 0, cunning: true },
];

export const TOP_LEVEL = LEVELS.length;
const CONTEMPT = 30;
const TRAP_WORTH = 6;
const SLIP_WORTH = 200;
const PLY_WORTH = 2;

export interface ThinkOptions extends Pick<SearchOptions, 'onDepth'> {
  /** A cap: the lower levels need far less. */
  readonly ms: number;
  /** Decides between moves of about equal worth, so that games differ. */
  readonly seed: number;
  readonly tables?: Tables;
}

/** Searches as this level, from 1 to `TOP_LEVEL`, does. `limits` can only shorten the search. */
export function think(game: Game, level: number, options: ThinkOptions, limits: Limits = {}): SearchResult {
  const started = performance.now();
  const { limits: own, whim, greed, cunning } = LEVELS[level - 1];
  const { rules } = game;
  const position = currentPosition(game);
  const tables = cunning ? options.tables : undefined;
  const random = makeRandom(options.seed + 7919 * game.moves.length);

  const biasOf = (move: Move): number => {
    const next = positionAfter(rules, position, move);
    if (tables?.probe(position) === DRAWN) return whim * random() + SLIP_WORTH * chanceOfSlip(rules, tables, next);
    if (tables && tables.probe(position) !== UNKNOWN) return whim * random() + PLY_WORTH * tableLead(tables, next);
    if (cunning) return whim * random() + TRAP_WORTH * shareOfMistakes(rules, next);
    return whim * random() + greed * (Number(takes(move)) - Number(canTakePiece(rules, next)));
  };
  const biases = new Map(legalMoves(rules, position).map((move) => [move, biasOf(move)]));
  return search(
    game,
    {
      ms: options.ms - (performance.now() - started),
      nodes: Math.min(own.nodes ?? Infinity, limits.nodes ?? Infinity),
      depth: biases.size === 1 ? 1 : Math.min(own.depth ?? Infinity, limits.depth ?? Infinity),
    },
    { tables, bias: (move) => biases.get(move) ?? 0, contempt: cunning ? CONTEMPT : 0, onDepth: options.onDepth },
  );
}

export function chooseMove(game: Game, level: number, options: ThinkOptions): Move {
  return think(game, level, options).move;
}
