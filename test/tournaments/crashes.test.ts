import { expect, it } from 'vitest';
import { scratchDirectory } from '../support/testBot.js';
import { holdTournaments } from './crashes.js';

/** It starts the program a dozen times, which a busy machine is slow to do. */
const PATIENCE_MS = 300_000;

it('runs each format to its end through kill -9s, with no round paired twice or lost', {
  timeout: PATIENCE_MS,
}, async () => {
  const players = { swiss: 7, roundrobin: 4, knockout: 5, arena: 5 };
  const { kills } = await holdTournaments(scratchDirectory(), { seed: 1, players, longestLife: 100 });
  expect(kills).toBeGreaterThan(2);
});
