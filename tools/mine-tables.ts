import { fileURLToPath } from 'node:url';
import { readOrBuild } from '../src/computer/tables/cache.js';
import { coverageOf } from '../src/computer/tables/coverage.js';
import type { Tables } from '../src/computer/tables/probe.js';
import { type Rules, rulesOf } from '../src/engine/variant.js';

const CACHE = fileURLToPath(new URL('../node_modules/.cache/merels', import.meta.url));

/** The tables behind the puzzles' proofs. Those of `nine` go a piece beyond the bot's, to where running mills decide. */
export function proofTables(rules: Rules): Tables {
  const coverage = coverageOf(rules);
  if (!coverage) throw new Error(`${rules.name} has no tables to prove puzzles with.`);
  return readOrBuild(
    rules === rulesOf('nine') ? { ...coverage, name: 'nine-flying-10', mostPieces: 10 } : coverage,
    CACHE,
  );
}
