import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { rulesOf } from '../../../src/engine/variant.js';

export const SIX = rulesOf('six', true);

const PRELUDE = `
  import { rulesOf, makePosition } from './dist/engine/index.js';
  import { solve } from './dist/computer/solution/solver.js';
  import { Solution } from './dist/computer/solution/solution.js';
  const directory = process.argv[1];`;

/** Runs a script against the build, where it can be killed, and where vitest's imports do not slow its loops. */
export function runBuilt(script: string, directory: string) {
  return promisify(execFile)(process.execPath, ['--input-type=module', '--eval', PRELUDE + script, directory]);
}
