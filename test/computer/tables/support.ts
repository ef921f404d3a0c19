import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readOrBuild } from '../../../src/computer/tables/cache.js';
import { type Coverage, coverageOf } from '../../../src/computer/tables/coverage.js';
import type { Tablebase } from '../../../src/computer/tables/tablebase.js';
import type { Rules } from '../../../src/engine/variant.js';

const BUILD = `
  import { readOrBuild } from './src/computer/tables/cache.ts';
  import { rulesOf } from './src/engine/variant.ts';
  const coverage = JSON.parse(process.argv[1]);
  readOrBuild({ ...coverage, rules: rulesOf(coverage.rules.variant, coverage.rules.flying) }, process.argv[2]);`;

/** Arguments for a Node process that runs a script against the sources. */
export function nodeArguments(script: string, ...values: string[]) {
  return ['--import', 'tsx', '--input-type=module', '--eval', script, ...values];
}

/** The real tables, perhaps cut short. Another process builds them: vitest's imports slow the inner loops severalfold. */
export function freshTables(rules: Rules, limits: Partial<Coverage> = {}) {
  const coverage = { ...(coverageOf(rules) as Coverage), ...limits };
  const described = JSON.stringify({ ...coverage, rules: { variant: rules.variant, flying: rules.flying } });
  const directory = mkdtempSync(join(tmpdir(), 'merels-tables-'));
  try {
    execFileSync(process.execPath, nodeArguments(BUILD, described, directory));
    return readOrBuild(coverage, directory) as Tablebase;
  } finally {
    rmSync(directory, { recursive: true });
  }
}
