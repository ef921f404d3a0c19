// Works every puzzle out again from its position, and fails if the catalogue differs: npx tsx tools/prove-puzzles.ts
import { isDeepStrictEqual } from 'node:util';
import { type Puzzle, puzzles } from '../src/computer/puzzles/catalogue.js';
import { solve } from '../src/computer/puzzles/solve.js';
import type { Tables } from '../src/computer/tables/probe.js';
import { proofTables } from './mine-tables.js';

function faultOf(puzzle: Puzzle, tables: Tables): string | undefined {
  if (puzzles().find(({ id }) => id === puzzle.id) !== puzzle) return 'a twin of an earlier puzzle';
  const solved = solve(puzzle.rules, puzzle.start, tables);
  if (!solved.ok) return solved.error;
  return isDeepStrictEqual(solved.value, puzzle) ? undefined : 'another line or theme';
}

let proven = 0;
for (const rules of new Set(puzzles().map((puzzle) => puzzle.rules))) {
  const tables = proofTables(rules);
  for (const puzzle of puzzles().filter((other) => other.rules === rules)) {
    const fault = faultOf(puzzle, tables);
    if (fault) console.error(`${puzzle.id}: ${fault}`);
    else proven++;
  }
}
console.log(`Proved ${proven} of ${puzzles().length} puzzles.`);
process.exitCode = proven === puzzles().length ? 0 : 1;
