import { existsSync } from 'node:fs';
import { type Rules, rulesOf } from '../../engine/variant.js';
import { pathOf } from './file.js';
import { storedStages } from './stage.js';

/** The game that `merels solve` solves. */
export const SOLVED_RULES = rulesOf('nine', true);
const LAST_FIRST = storedStages(SOLVED_RULES).reverse();

/** The count of quiet moves makes no difference to a value. */
export function isSolvable({ variant, flying }: Rules): boolean {
  return rulesOf(variant, flying) === SOLVED_RULES;
}

/** Whether a finished solution is under the directory. Damage shows only when a question meets it. */
export function isSolvedIn(directory: string): boolean {
  return LAST_FIRST.every((stage) => existsSync(pathOf(SOLVED_RULES, directory, stage)));
}
