import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { getPriority, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Worker } from 'node:worker_threads';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Closed, Computer, MOVE_QUOTA, QueueFull, thinkingTime } from '../../src/computer/computer.js';
import { TOP_LEVEL } from '../../src/computer/levels.js';
import { makeRandom } from '../../src/computer/random.js';
import { cachedTables } from '../../src/computer/tables/cache.js';
import { currentPosition, legalMoves, makeGame, rulesOf } from '../../src/engine/index.js';
import { notationOf, play } from '../engine/support.js';

// A move then waits for small tables however slow the machine, and not just for the time of one thought.
vi.mock('node:timers/promises', () => ({ setTimeout: () => new Promise(() => {}) }));

// Morabaraba has no tables, and those of Three Men's Morris take no time.
const opening = makeGame(rulesOf('morabaraba'));
const threat = play(opening, 'a7 b4 d7');
const three = makeGame(rulesOf('three'));

let directory: string;
let computer: Computer;
let errors: unknown[];
let workers: Worker[];
const noteWorker = (worker: Worker) => workers.push(worker);

function start(cacheDirectory: string) {
  computer = new Computer({
    cacheDirectory,
    threads: 1,
    random: makeRandom(1),
    onError: (error) => errors.push(error),
  });
}

beforeEach(() => {
  [errors, workers] = [[], []];
  process.on('worker', noteWorker);
  directory = mkdtempSync(join(tmpdir(), 'merels-pool-'));
  start(directory);
});

afterEach(async () => {
  await computer.close();
  process.off('worker', noteWorker);
  rmSync(directory, { recursive: true });
});

test('starts a worker at the first move, and plays the owed move if it dies', async () => {
  await new Promise(setImmediate);
  expect(workers).toEqual([]);
  const move = computer.move('ann', threat, 4);
  const [worker] = await once(process, 'worker');
  await worker.terminate();
  expect(notationOf(threat, [await move])).toEqual(['g7']);
  expect([workers.length, errors.length]).toEqual([2, 1]);
});

test('one busy owner neither fills the queue nor delays another', async () => {
  const answered: string[] = [];
  const ask = (owner: string) => computer.move(owner, opening, 1).then(() => answered.push(owner));
  const flood = Array.from({ length: MOVE_QUOTA.each }, () => ask('ann'));
  await expect(ask('ann')).rejects.toThrow(QueueFull);
  await Promise.all([...flood, ask('bo')]);
  expect(answered.indexOf('bo')).toBe(2);
});

test('thinks less when a reply is late or others wait', () => {
  expect([thinkingTime(0, 0), thinkingTime(1000, 0), thinkingTime(0, 3), thinkingTime(9000, 99)]).toEqual([
    1200, 600, 400, 12,
  ]);
});

test('builds tables at the first job, and again if they are damaged', async () => {
  const expectTables = async () => {
    expect(notationOf(three, [await computer.move('ann', three, TOP_LEVEL)])).toEqual(['b2']);
    await vi.waitFor(() => expect(cachedTables(three.rules, directory)).toBeDefined(), 60_000);
  };
  await expectTables();
  await computer.close();
  writeFileSync(join(directory, 'tables', 'three.bin'), 'damaged');
  start(directory);
  await expectTables();
  expect(errors).toEqual([]);
});

test('plays on, and says so once, if tables cannot be saved', async () => {
  writeFileSync(join(directory, 'file'), '');
  start(join(directory, 'file'));
  for (const level of [1, 2]) {
    expect(legalMoves(three.rules, currentPosition(three))).toContain(await computer.move('ann', three, level));
  }
  await vi.waitFor(() => expect(errors.map(String)).toEqual([expect.stringContaining('cannot write')]), 60_000);
});

test('plays while large tables build, and closing ends the build', async () => {
  const game = play(makeGame(rulesOf('nine')), 'a7 b4 d7');
  expect(notationOf(game, [await computer.move('ann', game, 4)])).toEqual(['g7']);
  await computer.close();
  expect(workers.map(({ threadId }) => threadId)).toEqual([-1, -1]);
  expect([existsSync(join(directory, 'tables')), errors]).toEqual([false, []]);
  await expect(computer.move('ann', game, 1)).rejects.toThrow(Closed);
});

test('a move is answered in the middle of a review', async () => {
  const events: (number | 'move')[] = [];
  const review = await computer.review('ann', play(threat, 'f2 g7xf2 d2 d6'), (fraction) => {
    if (events.push(fraction) === 1) void computer.move('bo', opening, 1).then(() => events.push('move'));
  });
  expect(events.indexOf('move')).toBe(1);
  expect(events.at(-1)).toBe(1);
  expect(review.whiteChances).toHaveLength(8);
  expect(JSON.parse(JSON.stringify(review))).toEqual(review);
});

test.runIf(process.platform === 'linux' && getPriority() < 19)('only the worker runs at a lower priority', async () => {
  const own = getPriority();
  await computer.move('ann', opening, 1);
  const priorities = readdirSync('/proc/self/task').map((thread) => getPriority(Number(thread)));
  expect([getPriority(), priorities.filter((priority) => priority > own).length]).toEqual([own, 1]);
});
