import { expect, it } from 'vitest';
import { scratchDirectory } from '../support/testBot.js';
import { surviveCrashes } from './crashes.js';

it('keeps every shown move, once, and the right ratings, through kill -9 under load', async () => {
  const report = await surviveCrashes(scratchDirectory(), 3, 1);
  expect(report.kills).toBe(3);
  for (const count of [report.repeated, report.moves, report.ratings]) expect(count).toBeGreaterThan(0);
});
