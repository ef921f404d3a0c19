import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { idle, rate, UNRATED } from '../../src/play/ratings/glicko.js';
import { seeded } from '../engine/support.js';

const player = (rating, deviation) => ({ rating, deviation, volatility: 0.06 });
const anyPlayer = fc
  .tuple(fc.integer({ min: 400, max: 3000 }), fc.integer({ min: 30, max: 350 }))
  .map((pair) => player(...pair));

describe('Glicko-2', () => {
  it('matches Glickman’s worked example', () => {
    const after = rate(player(1500, 200), [
      { opponent: player(1400, 30), score: 1 },
      { opponent: player(1550, 100), score: 0 },
      { opponent: player(1700, 300), score: 0 },
    ]);
    expect(after.rating).toBeCloseTo(1464.05, 1);
    expect(after.deviation).toBeCloseTo(151.52, 1);
    expect(after.volatility).toBeCloseTo(0.059996, 6);
  });

  it('rewards a win more than a draw, and a draw more than a loss', () => {
    const property = fc.property(anyPlayer, anyPlayer, (one, opponent) => {
      const [lost, drawn, won] = [0, 0.5, 1].map((score) => rate(one, [{ opponent, score }]).rating);
      expect(lost < one.rating && one.rating < won && lost < drawn && drawn < won).toBe(true);
    });
    fc.assert(property, seeded(500));
  });

  it('widens the deviation with idle time, up to that of a newcomer', () => {
    expect(idle(player(1800, 200), 1).deviation).toBeCloseTo(200.27, 2);
    expect(idle(player(1800, 200), 10_000)).toEqual(player(1800, UNRATED.deviation));
  });
});
