import { currentPosition, type Game, outcomeOf, withMove } from '../engine/game.js';
import { type Move, takes } from '../engine/move.js';
import { legalMoves, positionAfter } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/variant.js';
import { selfPlayEvaluation } from './evaluation.js';
import type { Knowledge } from './knowledge.js';
import { type Limits, type ScoredLine, search } from './search.js';
import { DRAWN, isLoss, isWin, type Tables, UNKNOWN } from './tables/probe.js';
import { bestOf, LOST, type Values } from './values.js';

/** A reply that falls this far short of the best one is a mistake. */
const MISTAKE = 60;
/** A loss that takes this many plies is as hard to foresee as any. */
const HIDDEN_PLIES = 12;
/** More than any result in the tables. */
const MOST_PLIES = 256;

// What each measure below adds to a move's score.
const MISTAKE_WORTH = 6;
const SLIP_WORTH = 200;
const ERROR_WORTH = 400;
const PLY_WORTH = 2;
/** A reply that looks this much worse than another is e times less likely. */
const DISCERNMENT = 15;
const REPLIES_WEIGHED = 4;
const MOST_NODES_EACH = 30_000;
const NODES_PER_MS = 1500;

export interface TrapLimits extends Limits {
  readonly ms: number;
  readonly nodes: number;
}

/** What each move is worth for the mistakes that it invites, as far as time allows. */
export function trapWorths(
  game: Game,
  moves: readonly Move[],
  { tables, values }: Knowledge,
  limits: TrapLimits,
): Map<Move, number> {
  const deadline = performance.now() + limits.ms;
  const { rules } = game;
  const ending = tables?.probe(currentPosition(game)) ?? UNKNOWN;
  const nodes = Math.min(MOST_NODES_EACH, Math.min(limits.nodes, limits.ms * NODES_PER_MS) / moves.length);
  const worthOf = (after: Game): number => {
    const next = currentPosition(after);
    if (tables && ending === DRAWN) return SLIP_WORTH * chanceOfSlip(rules, tables, next);
    if (tables && ending !== UNKNOWN) return PLY_WORTH * tableLead(tables, next);
    const chance =
      performance.now() < deadline && !limits.isInterrupted?.()
        ? chanceOfError(after, values, { nodes, depth: limits.depth })
        : undefined;
    return chance === undefined ? MISTAKE_WORTH * shareOfMistakes(rules, next) : ERROR_WORTH * chance;
  };
  return new Map(moves.length === 1 ? [] : moves.map((move) => [move, worthOf(withMove(game, move))]));
}

/**
 * From 0 to 1, where the exact values are known: the chance that the side to move lowers its value. It is taken to be
 * as likely a person, who looks one move ahead, as an engine.
 */
function chanceOfError(game: Game, values: Values, engine: Limits): number | undefined {
  const replies = values.valuesOfMoves(currentPosition(game));
  if (!replies) return undefined;
  const { value, moves: sound } = bestOf(replies);
  if (value === LOST || sound.length === replies.size || outcomeOf(game)) return 0;
  const options = { evaluation: selfPlayEvaluation(game.rules), lines: REPLIES_WEIGHED };
  const errorAmong = (lines: readonly ScoredLine[]): number => {
    let [wrong, all] = [0, 0];
    for (const { score, line } of lines) {
      const odds = Math.exp((score - lines[0].score) / DISCERNMENT);
      all += odds;
      if (!sound.includes(line[0])) wrong += odds;
    }
    return wrong / all;
  };
  const [byPerson, byEngine] = [{ depth: 2 }, engine].map((limits) => errorAmong(search(game, limits, options).lines));
  return (byPerson + byEngine) / 2;
}

/** From 0 to 1: how many of the moves here look like mistakes. */
function shareOfMistakes(rules: Rules, position: Position): number {
  const evaluation = selfPlayEvaluation(rules);
  const scores = legalMoves(rules, position).map((move) => -evaluation(positionAfter(rules, position, move)));
  const best = Math.max(...scores);
  return scores.filter((score) => score < best - MISTAKE).length / Math.max(1, scores.length);
}

/**
 * From 0 to 1: the chance that the side to move loses a drawn ending at once, if it picks among its moves at random
 * but sees through a losing one the more often the sooner it loses.
 */
export function chanceOfSlip(rules: Rules, tables: Tables, position: Position): number {
  let safe = 0;
  let losing = 0;
  for (const move of legalMoves(rules, position)) {
    const plies = tables.probe(positionAfter(rules, position, move));
    if (!isWin(plies)) safe++;
    else losing += Math.min(1, plies / HIDDEN_PLIES) ** 2;
  }
  return losing / Math.max(1, safe + losing);
}

/**
 * For the side that has just moved: more for a quicker table win, and less for a quicker loss. Where the move count
 * draws either, that leaves the opponent least room for a slip.
 */
function tableLead(tables: Tables, after: Position): number {
  const plies = tables.probe(after);
  return isLoss(plies) ? MOST_PLIES - plies : isWin(plies) ? plies - MOST_PLIES : 0;
}

export function canTakePiece(rules: Rules, position: Position): boolean {
  return legalMoves(rules, position).some(takes);
}
