import { afterEach, expect, test, vi } from 'vitest';
import { Closed } from '../../src/computer/thread.js';
import { type Priority, URGENT_SPELL_MS, WorkerPool, type WorkerPoolOptions } from '../../src/computer/workerPool.js';

const SOURCE = `
  import { parentPort, threadId } from 'node:worker_threads';
  parentPort.on('message', (order) => {
    if (order === 'throw') throw new Error('as ordered');
    if (order === 'exit') process.exit(1);
    if (order === 'hang') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    parentPort.postMessage(order === 'who' ? threadId : order);
  });`;
const file = new URL(`data:text/javascript,${encodeURIComponent(SOURCE)}`);
const PATIENCE_MS = 60_000;

let pool: WorkerPool;
let errors: unknown[];

function hire(options: Partial<WorkerPoolOptions> = {}) {
  errors = [];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const onError = (error: unknown) => errors.push(error);
  pool = new WorkerPool({ file, threads: 1, patienceMs: PATIENCE_MS, lingerMs: 1000, onError, ...options });
}

/** Gives the next order at each attempt. */
const ask = (...orders: string[]) => pool.run('owner', 'urgent', () => orders.shift());

afterEach(async () => {
  await pool.close();
  vi.useRealTimers();
});

test.each(['throw', 'exit'])('a worker that dies by %s is replaced, and its job retried', async (death) => {
  hire();
  const before = await ask('who');
  const [after, next] = await Promise.all([ask(death, 'who'), ask('next')]);
  expect(after).not.toBe(before);
  expect([next, errors.length]).toEqual(['next', 1]);
});

test('a worker that hangs is replaced', async () => {
  hire();
  const answer = ask('hang', 'again');
  vi.advanceTimersByTime(PATIENCE_MS);
  expect(await answer).toBe('again');
  expect(String(errors)).toContain('no answer');
});

test('a job that kills three workers is given up, and the queue goes on', async () => {
  hire();
  const [doomed, next] = [ask('throw', 'throw', 'throw', 'a fourth attempt'), ask('next')];
  await expect(doomed).rejects.toThrow('as ordered');
  expect([await next, errors.length]).toEqual(['next', 2]);
});

test('a second thread starts only when needed, and an idle one ends quietly', async () => {
  hire({ threads: 2 });
  const first = await ask('who');
  expect(await ask('who')).toBe(first);
  const both = await Promise.all([ask('who'), ask('who')]);
  expect(new Set([first, ...both]).size).toBe(2);
  vi.advanceTimersByTime(1000);
  expect(both).not.toContain(await ask('who'));
  expect(errors).toEqual([]);
});

test('urgent work goes first, but cannot starve the background', async () => {
  hire();
  const started: string[] = [];
  const run = (priority: Priority, name: string) =>
    pool.run(name, priority, () => {
      started.push(name);
      vi.advanceTimersByTime(URGENT_SPELL_MS / 2);
      return name;
    });
  await Promise.all([...[...'ABC'].map((n) => run('background', n)), ...[...'12345'].map((n) => run('urgent', n))]);
  expect(started.join('')).toBe('A12B34C5');
});

test('closing ends running, waiting and later jobs', async () => {
  hire();
  const results = Promise.allSettled([ask('hang'), ask('waiting')]);
  await pool.close();
  expect(await results).toEqual(Array(2).fill({ status: 'rejected', reason: expect.any(Closed) }));
  await expect(ask('late')).rejects.toThrow(Closed);
  expect(errors).toEqual([]);
});
