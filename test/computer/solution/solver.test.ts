import { readdirSync, readFileSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { findContradiction } from '../../../src/computer/solution/check.js';
import { folderOf } from '../../../src/computer/solution/file.js';
import { MALOM_COUNTS } from '../../../src/computer/solution/published.js';
import { Solution } from '../../../src/computer/solution/solution.js';
import { solve, unreadableStages } from '../../../src/computer/solution/solver.js';
import { nameOf, storedStages } from '../../../src/computer/solution/stage.js';
import { rulesOf } from '../../../src/engine/variant.js';
import { scratchDirectory } from '../../support/testBot.js';
import { runBuilt, SIX } from './support.js';

async function solveAndList(directory) {
  let planned;
  await solve(SIX, directory, { threads: 2, onPlan: (stages) => (planned = stages.map(nameOf)) });
  return planned;
}

it('agrees with the tables on every position of six with flying', async () => {
  const { stdout } = await runBuilt(
    `import { loadTables } from './dist/computer/tables/cache.js';
    import { setOut } from './dist/computer/tables/layout.js';
    import { isLoss, isWin } from './dist/computer/tables/probe.js';
    const rules = rulesOf('six', true);
    await solve(rules, directory, { threads: 3 });
    const [tables, solution] = [loadTables(rules, directory), new Solution(rules, directory, { cachedBlocks: 10_000 })];
    const tally = { same: 0, different: 0 };
    for (const { material, layout } of tables.plans) {
      const position = makePosition(0, 0, 0, material.ownHand, material.foeHand);
      for (let index = 0; index < layout.size; index++) {
        if (!setOut(layout, index, position)) continue;
        const result = tables.probe(position);
        tally[solution.valueOf(position) === isWin(result) - isLoss(result) ? 'same' : 'different']++;
      }
    }
    console.log(JSON.stringify(tally));`,
    scratchDirectory(),
  );
  const { same, different } = JSON.parse(stdout);
  expect(different).toBe(0);
  expect(same).toBeGreaterThan(3_000_000);
});

it("solves three pieces each on the full board, to Malom's count", async () => {
  const { material, census } = MALOM_COUNTS.find(({ material }) => material.foeHand === 0);
  const { stdout } = await runBuilt(
    `import { censusOf, findContradiction } from './dist/computer/solution/check.js';
    const rules = { ...rulesOf('nine'), pieces: 3 };
    await solve(rules, directory, { threads: 2 });
    const solution = new Solution(rules, directory, { cachedBlocks: 10_000 });
    const contradiction = findContradiction(solution, 20, 1);
    console.log(JSON.stringify({ ...censusOf(solution.rules, solution, ${JSON.stringify(material)}), contradiction }));`,
    scratchDirectory(),
  );
  expect(JSON.parse(stdout)).toEqual(census);
});

it('solves a game without flying too', async () => {
  const [rules, directory] = [rulesOf('six', false), scratchDirectory()];
  await solve(rules, directory, { threads: 2 });
  expect(findContradiction(new Solution(rules, directory), 20, 1)).toBeUndefined();
});

it('reports progress that rises from nothing to all', async () => {
  const shares = [];
  await solve(SIX, scratchDirectory(), { threads: 1, onProgress: (share) => shares.push(share) });
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
});

it.each([0.3, 0.9])('goes on after a kill -9 at %s of the work, and keeps the finished files', async (share) => {
  const directory = scratchDirectory();
  const killed = runBuilt(
    `const onProgress = (share) => share > ${share} && process.kill(process.pid, 'SIGKILL');
    await solve(rulesOf('six', true), directory, { threads: 2, onProgress });`,
    directory,
  );
  await expect(killed).rejects.toMatchObject({ signal: 'SIGKILL' });
  const folder = folderOf(SIX, directory);
  const all = storedStages(SIX).map(nameOf);
  const finished = readdirSync(folder).length;
  expect(finished).toBeGreaterThan(0);
  writeFileSync(join(folder, `${all[finished]}.bin.draft`), 'half a file');

  expect(await solveAndList(directory)).toEqual(all.slice(finished));
  expect(readdirSync(folder).sort()).toEqual(all.map((name) => `${name}.bin`).sort());
  expect(findContradiction(new Solution(SIX, directory), 10, 1)).toBeUndefined();
  expect(await solveAndList(directory)).toEqual([]);
});

it('finds damaged and missing files, and solves only those again', async () => {
  const directory = scratchDirectory();
  await solveAndList(directory);
  const pathOf = (name) => join(folderOf(SIX, directory), `${name}.bin`);
  const flipped = readFileSync(pathOf('5-0-0'));
  flipped[flipped.length >> 1] ^= 1;
  writeFileSync(pathOf('5-0-0'), flipped);
  truncateSync(pathOf('2-2-1'), statSync(pathOf('2-2-1')).size - 1);
  rmSync(pathOf('4-2-1'));
  writeFileSync(pathOf('3-2-2'), readFileSync(pathOf('3-2-1')));

  const faulty = ['5-0-0', '2-2-1', '4-2-1', '3-2-2'];
  expect((await unreadableStages(SIX, directory, 2)).map(nameOf)).toEqual(faulty);
  expect(await solveAndList(directory)).toEqual(faulty);
  expect(findContradiction(new Solution(SIX, directory), 20, 1)).toBeUndefined();
});
