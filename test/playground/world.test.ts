import { expect, test } from 'vitest';
import { createWorld, remember, waitFor } from '../../src/playground/world.js';

test.each([
  [true, 31_000],
  [false, 30_000],
])('with history %s, the newest %i entries stay', (history, kept) => {
  const world = createWorld('', { history });
  const map = new Map<string, number>();
  for (let count = 1; count <= 31_000; count++) remember(world, map, String(count), count);
  expect([map.size, map.has('1'), map.has('31000')]).toEqual([kept, history, true]);
});

test('ids rise even if the clock steps back', () => {
  let now = Date.UTC(2030, 0);
  const { newId } = createWorld('', { now: () => now });
  const first = BigInt(newId());
  now -= 1000;
  expect(BigInt(newId())).toBeGreaterThan(first);
});

test('a wait that fails names what it waited for', async () => {
  const world = createWorld('', {});
  await expect(waitFor(world, () => world.commands.length > 0, 1)).rejects.toThrow('commands.length');
  expect(world.events.listenerCount('change')).toBe(0);
});
