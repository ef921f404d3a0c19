// Writes the opening's values. After `merels solve`: npx tsx tools/opening.ts [DIRECTORY_OF_THE_DATABASE]
import { writeFileSync } from 'node:fs';
import { makeOpeningFile, OPENING_FILE } from '../src/computer/opening.js';
import { Solution } from '../src/computer/solution/solution.js';
import { SOLVED_RULES } from '../src/computer/solution/solved.js';

const solution = new Solution(SOLVED_RULES, process.argv[2] ?? 'data', { cachedBlocks: 100_000 });
writeFileSync(OPENING_FILE, makeOpeningFile(solution));
