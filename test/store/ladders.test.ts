import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it, onTestFinished } from 'vitest';
import { openStore } from '../../src/store/store.js';
import { seeded } from '../engine/support.js';
import { scratchDirectory } from '../support/testBot.js';

const anyChange = fc.record({
  user: fc.noBias(fc.nat(24)),
  kind: fc.constantFrom('score', 'score', 'score', 'hide', 'show', 'forget'),
  score: fc.oneof(fc.integer({ min: -3, max: 6 }), fc.noBias(fc.nat(2000))),
});

it('pages and ranks as sorting everybody would, through ties, hiding and erasing', () => {
  const store = openStore(join(scratchDirectory(), 'merels.db'));
  onTestFinished(() => store.close());
  const { ladders, members } = store;
  let scopes = 0;

  const check = (changes) => {
    const scopeId = `scope${scopes++}`;
    const season = { ladderId: ladders.open(scopeId), variant: 'nine', season: 'all' };
    const [scores, hidden] = [new Map(), new Set()];
    for (const { user, kind, score } of changes) {
      const userId = `${scopeId}-${user + 100}`;
      members.enrol(userId, scopeId, userId);
      if (kind === 'score') {
        const rating = { rating: 1500, deviation: 50, volatility: 0.06, playedAt: 0, history: [], agesAt: null };
        ladders.saveRating({ userId, ladderId: season.ladderId, variant: 'nine', ...rating });
        ladders.addResult(season, userId, { wins: 1, draws: 0, losses: 0 });
        ladders.setScore(season, userId, score);
        scores.set(userId, score);
      } else if (kind === 'forget') {
        ladders.forget(userId);
        scores.delete(userId);
      } else {
        members.setHidden(userId, scopeId, kind === 'hide');
        ladders.setHidden(season.ladderId, userId, kind === 'hide');
        hidden[kind === 'hide' ? 'add' : 'delete'](userId);
      }
    }

    const shown = [...scores].filter(([id]) => !hidden.has(id)).sort((a, b) => b[1] - a[1] || b[0].localeCompare(a[0]));
    const expected = shown.map(([userId, score]) => ({
      userId,
      score,
      rank: 1 + shown.filter((other) => other[1] > score).length,
    }));
    expect(ladders.page(season, 4)).toMatchObject(expected.slice(0, 4));
    for (const [index, { userId, score }] of expected.entries()) {
      expect(ladders.page(season, 4, { side: 'after', score, userId })).toMatchObject(
        expected.slice(index + 1, index + 5),
      );
      expect(ladders.page(season, 4, { side: 'before', score, userId })).toMatchObject(
        expected.slice(Math.max(0, index - 4), index),
      );
    }
    for (const standing of expected) expect(ladders.standingOf(season, standing.userId)).toMatchObject(standing);
  };
  fc.assert(
    fc.property(fc.array(anyChange, { maxLength: 80, size: 'max' }), (changes) =>
      store.transaction(() => check(changes)),
    ),
    seeded(60),
  );
});
