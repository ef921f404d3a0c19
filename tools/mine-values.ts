import { dirname } from 'node:path';
import { knowledgeOf } from '../src/computer/knowledge.js';
import { Solution } from '../src/computer/solution/solution.js';
import { isSolvable, isSolvedIn } from '../src/computer/solution/solved.js';
import { coverageOf } from '../src/computer/tables/coverage.js';
import { buildTables } from '../src/computer/tables/retrograde.js';
import type { Values } from '../src/computer/values.js';
import { readConfig } from '../src/config.js';
import type { Rules } from '../src/engine/variant.js';

/** Up to 640 MB. Games reach into every file, so a small cache would spend the time unpacking. */
const CACHED_BLOCKS = 80_000;

/** The value of every position: from the solution beside the database, or from tables that hold the whole game. */
export function exactValues(rules: Rules): Values {
  if (!isSolvable(rules)) {
    const coverage = coverageOf(rules);
    return knowledgeOf(rules, coverage && buildTables(coverage)).values;
  }
  const directory = dirname(readConfig().databasePath);
  if (!isSolvedIn(directory)) throw new Error(`There is no solution under ${directory}: run merels solve.`);
  return new Solution(rules, directory, { cachedBlocks: CACHED_BLOCKS });
}
