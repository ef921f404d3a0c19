import { expect, test } from 'vitest';
import { FairQueue, QueueFull, Quota } from '../../src/computer/queue.js';

test('owners take turns, each in their own order', () => {
  const queue = new FairQueue<string>();
  for (const item of ['a1', 'a2', 'a3', 'b1', 'c1', 'b2']) queue.push(item[0], item);
  expect(queue.size).toBe(6);
  expect(Array.from({ length: 7 }, () => queue.shift())).toEqual(['a1', 'b1', 'c1', 'a2', 'b2', 'a3', undefined]);
  expect(queue.size).toBe(0);
});

test('a quota bounds each owner and the total, and is freed however the work ends', async () => {
  const quota = new Quota({ total: 3, each: 2 });
  const hold = (owner: string) => quota.hold(owner, async () => 'done');
  const failing = quota.hold('a', () => Promise.reject(new RangeError()));
  const results = await Promise.allSettled([failing, hold('a'), hold('a'), hold('b'), hold('c')]);
  expect(results.map((result) => (result.status === 'fulfilled' ? result.value : result.reason.constructor))).toEqual([
    RangeError,
    'done',
    QueueFull,
    'done',
    QueueFull,
  ]);
  expect(quota.used).toBe(0);
  expect(await Promise.all([hold('a'), hold('a')])).toEqual(['done', 'done']);
});
