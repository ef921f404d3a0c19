import { isBeaten } from '../engine/moves.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/variant.js';
import { openingValueOf } from './opening.js';
import { Solution } from './solution/solution.js';
import { isSolvable, isSolvedIn, SOLVED_RULES } from './solution/solved.js';
import { isLoss, isWin, type Tables, UNKNOWN } from './tables/probe.js';
import { DRAWN, LOST, type Value, type Values, valuesOfMovesBy, WON } from './values.js';

/** What is known for certain under one set of rules. Only the tables know how long a win takes. */
export interface Knowledge {
  readonly tables?: Tables;
  readonly values: Values;
}

const readers = new Map<string, Solution>();

function solutionIn(directory: string): Solution {
  const solution = readers.get(directory) ?? new Solution(SOLVED_RULES, directory);
  readers.set(directory, solution);
  return solution;
}

/** Joins the tables, the opening's values and, if it is under `solutionDirectory` by now, the whole solution. */
export function knowledgeOf(rules: Rules, tables: Tables | undefined, solutionDirectory?: string): Knowledge {
  const isNine = isSolvable(rules);
  const solution =
    isNine && solutionDirectory && isSolvedIn(solutionDirectory) ? solutionIn(solutionDirectory) : undefined;
  const judge = (position: Position): Value | undefined => {
    if (isBeaten(rules, position)) return LOST;
    const plies = tables?.probe(position) ?? UNKNOWN;
    if (plies !== UNKNOWN) return isWin(plies) ? WON : isLoss(plies) ? LOST : DRAWN;
    return isNine ? (openingValueOf(position) ?? solution?.valueOf(position)) : undefined;
  };
  return { tables, values: { valueOf: judge, valuesOfMoves: (position) => valuesOfMovesBy(judge, rules, position) } };
}
