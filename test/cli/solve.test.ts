import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { showProgress } from '../../src/cli/progress.js';
import { runSolve } from '../../src/cli/solve.js';
import { folderOf } from '../../src/computer/solution/file.js';
import { HostError } from '../../src/config.js';
import { rulesOf } from '../../src/engine/variant.js';
import { MINUTE } from '../../src/model/time.js';
import { scratchDirectory } from '../support/testBot.js';
import { expectRefusal, openHost } from './host.js';

const machine = vi.hoisted(() => ({ freeBlocks: 1e9, memory: 1e10 }));
vi.mock('node:fs', async (original) => ({
  ...(await original()),
  statfsSync: () => ({ bavail: machine.freeBlocks, bsize: 1000 }),
}));
vi.mock('node:os', async (original) => ({ ...(await original()), totalmem: () => machine.memory, setPriority() {} }));

it('refuses a second solve, but not after the first was killed', async () => {
  const { merels } = await openHost();
  const first = merels(['solve']);
  await first.printed('0%');
  await expectRefusal(merels(['solve']), /already/);
  await first.stop('SIGKILL');
  await merels(['solve']).printed('0%');
});

it.each([
  [{ freeBlocks: 123_000 }, /disk.*123 MB/],
  [{ memory: 1e9 }, /memory.*1,000 MB/],
])('refuses to start on a machine with %o', async (lack, cause) => {
  const before = { ...machine };
  onTestFinished(() => void Object.assign(machine, before));
  Object.assign(machine, lack);
  const directory = scratchDirectory();
  const error = await runSolve(directory).catch((error) => error);
  expect(error).toBeInstanceOf(HostError);
  expect(error.message).toMatch(cause);
  expect(readdirSync(folderOf(rulesOf('nine'), directory))).toEqual(['solve.lock']);
});

it('names a folder that it cannot write', async () => {
  const { merels, databasePath } = await openHost();
  mkdirSync(dirname(databasePath));
  writeFileSync(join(dirname(databasePath), 'tables'), '');
  await expectRefusal(merels(['solve']), /tables.*cannot be written/);
});

it('fails the check without a solution, and writes nothing', async () => {
  const { merels, directory } = await openHost();
  await expectRefusal(merels(['solve', '--check']), /missing or damaged.*let it finish/);
  await expectRefusal(merels(['start', '--check']), /no option "check"/);
  expect(readdirSync(directory)).toEqual([]);
});

it.each([
  [false, 2],
  [true, 3],
])('tells the time left, where being on a terminal is %s', (isTTY, writes) => {
  const written = [];
  let now = 5 * MINUTE;
  const progress = showProgress({ isTTY, write: (text) => written.push(text) }, () => now);
  progress.update(0);
  now += 3 * MINUTE;
  progress.update(0.25);
  progress.update(0.25);
  expect(written).toHaveLength(writes);
  expect(written[1]).toMatch(/25%.* 9 min/);
});
