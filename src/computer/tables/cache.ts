import { createHash, randomUUID } from 'node:crypto';
import { appendFileSync, closeSync, mkdirSync, openSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Rules } from '../../engine/variant.js';
import { type Coverage, coverageOf } from './coverage.js';
import { chunksOf, viewChunks } from './packing.js';
import type { Tables } from './probe.js';
import { buildTables } from './retrograde.js';
import { Tablebase } from './tablebase.js';

/** Raise it when the same coverage would give other bytes: older files then fail their checksum. */
const FORMAT = 1;
const CHECKSUM_BYTES = 32;

/** Equal for rules that share tables, and undefined for rules that have none. */
export function tablesName(rules: Rules): string | undefined {
  return coverageOf(rules)?.name;
}

/** Reads the tables from `tables/` under the directory, or builds them and tries to leave them there. */
export function loadTables(rules: Rules, directory: string): Tables | undefined {
  const coverage = coverageOf(rules);
  return coverage && readOrBuild(coverage, directory);
}

/** Never builds: undefined if the file is missing or damaged. Each call reads a copy of its own, so keep the result. */
export function cachedTables(rules: Rules, directory: string): Tables | undefined {
  const coverage = coverageOf(rules);
  return coverage && read(coverage, directory);
}

export function readOrBuild(coverage: Coverage, directory: string): Tables {
  const cached = read(coverage, directory);
  if (cached) return cached;
  const tablebase = buildTables(coverage);
  const chunks = chunksOf(tablebase.plans.map((plan) => tablebase.resultsOf(plan)));
  unlessDiskFails(() => save(coverage, directory, [checksumOf(coverage, chunks), ...chunks]));
  return tablebase;
}

function read(coverage: Coverage, directory: string): Tables | undefined {
  const file = unlessDiskFails(() => readFileSync(pathOf(coverage, directory)));
  if (!file) return undefined;
  const stored = file.subarray(CHECKSUM_BYTES);
  if (!checksumOf(coverage, [stored]).equals(file.subarray(0, CHECKSUM_BYTES))) return undefined;
  const tablebase = new Tablebase(coverage);
  const sizes = tablebase.plans.map(({ layout }) => layout.size);
  for (const [at, results] of viewChunks(stored, sizes).entries()) tablebase.add(tablebase.plans[at], results);
  return tablebase;
}

function pathOf({ name }: Coverage, directory: string): string {
  return join(directory, 'tables', `${name}.bin`);
}

function checksumOf({ name, mostPieces, mostInHand }: Coverage, chunks: readonly Uint8Array[]): Buffer {
  const hash = createHash('sha256').update(`${FORMAT} ${name} ${mostPieces} ${mostInHand}`);
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest();
}

function save(coverage: Coverage, directory: string, chunks: readonly Uint8Array[]): void {
  const folder = join(directory, 'tables');
  const draftPrefix = `${coverage.name}.draft-`;
  mkdirSync(folder, { recursive: true });
  // Clears what a killed writer left. A live one loses its draft too, and leaves the saving to us.
  for (const entry of readdirSync(folder)) {
    if (entry.startsWith(draftPrefix)) rmSync(join(folder, entry), { force: true });
  }
  const draft = join(folder, draftPrefix + randomUUID());
  const descriptor = openSync(draft, 'wx');
  try {
    try {
      for (const chunk of chunks) appendFileSync(descriptor, chunk);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, pathOf(coverage, directory));
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The cache only saves time, so a missing, full or read-only disk is no error. */
function unlessDiskFails<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof Error && 'syscall' in error) return undefined;
    throw error;
  }
}
