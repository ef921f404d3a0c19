import { takes } from '../engine/move.js';
import { legalMoves, positionAfter } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/variant.js';
import { evaluate } from './evaluate.js';
import { isLoss, isWin, type Tables } from './tables/probe.js';
import { weightsOf } from './weights.js';

/** A reply that falls this far short of the best one is a mistake. */
const MISTAKE = 60;
/** A loss that takes this many plies is as hard to foresee as any. */
const HIDDEN_PLIES = 12;
/** More than any result in the tables. */
const MOST_PLIES = 256;

/** From 0 to 1: how many of the moves here look like mistakes. */
export function shareOfMistakes(rules: Rules, position: Position): number {
  const weights = weightsOf(rules.variant);
  const scores = legalMoves(rules, position).map(
    (move) => -evaluate(rules, weights, positionAfter(rules, position, move)),
  );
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
export function tableLead(tables: Tables, after: Position): number {
  const plies = tables.probe(after);
  return isLoss(plies) ? MOST_PLIES - plies : isWin(plies) ? plies - MOST_PLIES : 0;
}

export function canTakePiece(rules: Rules, position: Position): boolean {
  return legalMoves(rules, position).some(takes);
}
