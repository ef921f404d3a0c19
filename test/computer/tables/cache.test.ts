import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { cachedTables, loadTables, tablesName } from '../../../src/computer/tables/cache.js';
import type { Tables } from '../../../src/computer/tables/probe.js';
import { legalMoves, positionAfter } from '../../../src/engine/moves.js';
import { type Position, startPosition } from '../../../src/engine/position.js';
import { rulesOf } from '../../../src/engine/variant.js';
import { ALL_RULES } from '../../engine/support.js';
import { nodeArguments } from './support.js';

const three = rulesOf('three');
let directory: string;
let folder: string;
let file: string;

beforeEach(() => {
  directory = mkdtempSync(join(tmpdir(), 'merels-tables-'));
  folder = join(directory, 'tables');
  file = join(folder, 'three.bin');
});
afterEach(() => rmSync(directory, { recursive: true }));

function resultsFrom(tables: Tables | undefined, position: Position, plies: number): unknown[] {
  const children = plies === 0 ? [] : legalMoves(three, position).map((move) => positionAfter(three, position, move));
  return [tables?.probe(position), ...children.flatMap((child) => resultsFrom(tables, child, plies - 1))];
}

it('reads back what it built, and builds once', () => {
  expect(cachedTables(three, directory)).toBeUndefined();
  expect(readdirSync(directory)).toEqual([]);
  const built = resultsFrom(loadTables(three, directory), startPosition(three), 6);
  expect(built[0]).toBe(9);
  expect(resultsFrom(cachedTables(three, directory), startPosition(three), 6)).toEqual(built);
  const { ino } = statSync(file);
  loadTables(three, directory);
  expect(statSync(file).ino).toBe(ino);
});

it.each<[string, (good: Buffer) => Uint8Array]>([
  ['empty', () => new Uint8Array()],
  ['cut short', (good) => good.subarray(0, -1)],
  ['too long', (good) => Buffer.concat([good, good])],
  ['one bit out', (good) => good.map((byte, at) => (at === 700 ? byte ^ 1 : byte))],
  ["another game's", () => readFileSync(join(folder, 'three-flying.bin'))],
])('rebuilds a file that is %s', (_, damage) => {
  loadTables(three, directory);
  loadTables(rulesOf('three', true), directory);
  const good = readFileSync(file);
  writeFileSync(file, damage(good));
  expect(cachedTables(three, directory)).toBeUndefined();
  expect(loadTables(three, directory)?.probe(startPosition(three))).toBe(9);
  expect(readFileSync(file)).toEqual(good);
});

it("clears a killed writer's draft, and no other game's", () => {
  loadTables(three, directory);
  rmSync(file);
  for (const name of ['three.draft-1', 'three-flying.draft-1']) writeFileSync(join(folder, name), 'half');
  loadTables(three, directory);
  expect(readdirSync(folder).sort()).toEqual(['three-flying.draft-1', 'three.bin']);
});

it('gives tables where it cannot write', () => {
  writeFileSync(folder, 'a file in the way');
  expect(loadTables(three, directory)?.probe(startPosition(three))).toBe(9);
  expect(cachedTables(three, directory)).toBeUndefined();
});

it('leaves one good file when processes keep building at once', async () => {
  const rebuilding = `
    import { rmSync } from 'node:fs';
    import { loadTables } from './src/computer/tables/cache.ts';
    import { startPosition } from './src/engine/position.ts';
    import { rulesOf } from './src/engine/variant.ts';
    const [directory, file] = process.argv.slice(1);
    const results = new Set();
    for (let round = 0; round < 40; round++) {
      rmSync(file, { force: true });
      results.add(loadTables(rulesOf('three'), directory).probe(startPosition(rulesOf('three'))));
    }
    process.stdout.write([...results].join());`;
  const options = nodeArguments(rebuilding, directory, file);
  const runs = await Promise.all([1, 2].map(() => promisify(execFile)(process.execPath, options)));
  expect(runs.map(({ stdout }) => stdout)).toEqual(['9', '9']);
  expect(readdirSync(folder)).toEqual(['three.bin']);
  expect(cachedTables(three, directory)).toBeDefined();
});

it('shares tables between Lasker and nine alone, and has none for Morabaraba', () => {
  for (const flying of [true, false]) {
    expect(tablesName(rulesOf('lasker', flying))).toBe(tablesName(rulesOf('nine', flying)));
    expect(tablesName(rulesOf('morabaraba', flying))).toBeUndefined();
    expect(loadTables(rulesOf('morabaraba', flying), directory)).toBeUndefined();
  }
  expect(new Set(ALL_RULES.flatMap((rules) => tablesName(rules) ?? [])).size).toBe(8);
});
