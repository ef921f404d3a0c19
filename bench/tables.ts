// Builds every endgame table afresh and checks the published figures: npx tsx bench/tables.ts
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { cachedTables, loadTables, tablesName } from '../src/computer/tables/cache.js';
import { DRAWN, type Tables } from '../src/computer/tables/probe.js';
import { startPosition } from '../src/engine/position.js';
import { type Rules, rulesOf, type VariantId } from '../src/engine/variant.js';
import { censusOf } from '../test/computer/tables/census.js';
import { GASSER_FOUR_EACH, MALOM } from '../test/computer/tables/figures.js';

const MOST_SECONDS = 120;
const MOST_MEGABYTES = 300;
const WITH_TABLES: readonly VariantId[] = ['nine', 'twelve', 'six', 'three'];

function cpuSeconds(action: () => void): number {
  const before = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function check(claim: string, holds: boolean): void {
  console.log(`${holds ? 'ok    ' : 'FAILED'} ${claim}`);
  if (!holds) process.exitCode = 1;
}

function peakMegabytes(): number {
  return Math.round(process.resourceUsage().maxRSS / 1024);
}

function measureBuilds(directory: string): void {
  let total = 0;
  for (const rules of WITH_TABLES.flatMap((variant) => [rulesOf(variant, true), rulesOf(variant, false)])) {
    const building = cpuSeconds(() => loadTables(rules, directory));
    const peak = peakMegabytes();
    const reading = cpuSeconds(() => cachedTables(rules, directory));
    const { size } = statSync(join(directory, 'tables', `${tablesName(rules)}.bin`));
    console.log(
      `${tablesName(rules)}: built in ${building.toFixed(1)} s, read in ${Math.round(reading * 1000)} ms,`,
      `${(size / 1e6).toFixed(1)} MB on disk, process peak so far ${peak} MB`,
    );
    total += building;
  }
  check(`all tables take ${total.toFixed(0)} s of CPU (limit ${MOST_SECONDS})`, total <= MOST_SECONDS);
  check(`the process peaks at ${peakMegabytes()} MB (limit ${MOST_MEGABYTES})`, peakMegabytes() <= MOST_MEGABYTES);
}

function checkFigures(tablesOf: (rules: Rules) => Tables): void {
  const nine = rulesOf('nine');
  const tables = tablesOf(nine);
  for (const { own, foe, census } of MALOM) {
    const counted = censusOf(tables, nine.board, own, foe);
    check(`${own} v ${foe} equals Malom: ${JSON.stringify(counted)}`, isDeepStrictEqual(counted, census));
  }
  const { won, drawn, lost } = censusOf(tables, nine.board, 4, 4);
  check(`4 v 4 has Gasser's count of positions: ${won + drawn + lost}`, won + drawn + lost === GASSER_FOUR_EACH);
  const fromStart = (rules: Rules): number => tablesOf(rules).probe(startPosition(rules));
  check('three is won in nine plies', fromStart(rulesOf('three')) === 9);
  check('three with flying is drawn', fromStart(rulesOf('three', true)) === DRAWN);
  check('six is drawn', fromStart(rulesOf('six')) === DRAWN);
}

const directory = mkdtempSync(join(tmpdir(), 'merels-tables-'));
try {
  measureBuilds(directory);
  checkFigures((rules) => cachedTables(rules, directory) as Tables);
} finally {
  rmSync(directory, { recursive: true });
}
