import { expect, test } from 'vitest';
import { createState, remember, waitFor } from '../../src/fake-discord/state.js';

test.each([
  [true, 31_000],
  [false, 30_000],
])('with history %s, the newest %i entries stay', (history, kept) => {
  const state = createState('', { history });
  const map = new Map<string, number>();
  for (let count = 1; count <= 31_000; count++) remember(state, map, String(count), count);
  expect([map.size, map.has('1'), map.has('31000')]).toEqual([kept, history, true]);
});

test('ids rise even if the clock steps back', () => {
  let now = Date.UTC(2030, 0);
  const { newId } = createState('', { now: () => now });
  const first = BigInt(newId());
  now -= 1000;
  expect(BigInt(newId())).toBeGreaterThan(first);
});

test('a wait that fails names what it waited for', async () => {
  const state = createState('', {});
  await expect(waitFor(state, () => state.commands.length > 0, 1)).rejects.toThrow('commands.length');
  expect(state.events.listenerCount('change')).toBe(0);
});
