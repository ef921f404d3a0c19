// Proves every claim of every puzzle again. After `merels solve`: npx tsx tools/prove-puzzles.ts
import { catalogue, puzzleOf } from '../src/computer/puzzles/catalogue.js';
import { makeFen } from '../src/engine/notation.js';
import { twinKey } from './mine-twins.js';
import { exactValues } from './mine-values.js';
import { faultOf } from './prove-line.js';

const puzzles = catalogue().map(puzzleOf);
const keys = new Set<string>();
let proven = 0;
for (const rules of new Set(puzzles.map((puzzle) => puzzle.rules))) {
  const values = exactValues(rules);
  for (const puzzle of puzzles.filter((other) => other.rules === rules)) {
    const key = twinKey(rules, puzzle.start);
    const fault = keys.has(key) ? 'it is the twin of an earlier puzzle' : faultOf(puzzle, values);
    keys.add(key);
    if (fault) console.error(`${makeFen(rules.board, puzzle.start)}: ${fault}.`);
    else proven++;
  }
}
console.log(`Proved ${proven} of ${puzzles.length} puzzles.`);
process.exitCode = proven === puzzles.length ? 0 : 1;
