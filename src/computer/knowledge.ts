import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { isBeaten } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import { type Rules, rulesOf } from '../engine/variant.js';
import { pathOf } from './solution/file.js';
import { Solution } from './solution/solution.js';
import { storedStages } from './solution/stage.js';
import { isLoss, isWin, type Tables, UNKNOWN } from './tables/probe.js';
import { DRAWN, LOST, type Value, type Values, valuesOfMovesBy, WON } from './values.js';

/** What is known for certain under one set of rules. Only the tables know how long a win takes. */
export interface Knowledge {
  readonly tables?: Tables;
  readonly values: Values;
}

/** The game that `merels solve` solves. */
export const SOLVED_RULES = rulesOf('nine', true);
/** Every install has the solution's first files, which value the positions after up to this many plies. */
export const OPENING_PLIES = 8;
export const OPENING_DIRECTORY = fileURLToPath(new URL('../../assets', import.meta.url));

/** The count of quiet moves makes no difference to a value. */
export function isSolvable({ variant, flying }: Rules): boolean {
  return rulesOf(variant, flying) === SOLVED_RULES;
}

/** Whether a finished solution of these rules is under the directory. Damage shows only when a question meets it. */
export function hasSolution(rules: Rules, directory: string): boolean {
  const stages = storedStages(SOLVED_RULES).reverse();
  return isSolvable(rules) && stages.every((stage) => existsSync(pathOf(SOLVED_RULES, directory, stage)));
}

const readers = new Map<string, Solution>();

function solutionIn(directory: string): Solution {
  const solution = readers.get(directory) ?? new Solution(SOLVED_RULES, directory);
  readers.set(directory, solution);
  return solution;
}

/** Joins the tables, the opening's values and, if it is under `solutionDirectory` by now, the whole solution. */
export function knowledgeOf(rules: Rules, tables: Tables | undefined, solutionDirectory?: string): Knowledge {
  const whole = solutionDirectory && hasSolution(rules, solutionDirectory) ? solutionIn(solutionDirectory) : undefined;
  const opening = isSolvable(rules) ? solutionIn(OPENING_DIRECTORY) : undefined;
  const judge = (position: Position): Value | undefined => {
    if (isBeaten(rules, position)) return LOST;
    const plies = tables?.probe(position) ?? UNKNOWN;
    if (plies !== UNKNOWN) return isWin(plies) ? WON : isLoss(plies) ? LOST : DRAWN;
    const placed = 2 * rules.pieces - position.ownHand - position.foeHand;
    return (placed <= OPENING_PLIES ? opening : whole)?.valueOf(position);
  };
  return { tables, values: { valueOf: judge, valuesOfMoves: (position) => valuesOfMovesBy(judge, rules, position) } };
}
