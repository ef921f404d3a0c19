import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMatch } from '../../bench/match-games.js';
import { openingsOf } from '../../bench/match-openings.js';
import { evaluate } from '../../src/computer/evaluate.js';
import { selfPlayEvaluation } from '../../src/computer/evaluation.js';
import { neighboursOf, ringsOf, spokesOf, traitsOf } from '../../src/computer/rings.js';
import { search } from '../../src/computer/search.js';
import { weightsOf } from '../../src/computer/weights.js';
import { count, mapSet, NO_POINT, setOf } from '../../src/engine/bits.js';
import { millPoints } from '../../src/engine/board.js';
import type { Game } from '../../src/engine/game.js';
import { fromOf, removalOf, toOf } from '../../src/engine/move.js';
import { emptyPoints, legalMoves } from '../../src/engine/moves.js';
import { makePosition } from '../../src/engine/position.js';
import { symmetriesOf, transformPosition } from '../../src/engine/symmetry.js';
import { rulesOf } from '../../src/engine/variant.js';
import { anyPosition, seeded } from '../engine/support.js';

test('a position is worth the same turned or mirrored', () => {
  fc.assert(
    fc.property(anyPosition, ({ rules, position }) => {
      const scores = symmetriesOf(rules.board).map((symmetry) =>
        evaluate(rules, weightsOf(rules.variant), transformPosition(symmetry, position)),
      );
      expect(new Set(scores).size).toBe(1);
      expect(Number.isInteger(scores[0])).toBe(true);
    }),
    seeded(200),
  );
});

test.each(['nine', 'twelve'] as const)('the traits agree with the move generator in %s', (variant) => {
  const rules = rulesOf(variant, false);
  const spokes = spokesOf(variant === 'twelve');
  const points = Array.from({ length: 24 }, (_, point) => point);
  const deals = fc.tuple(fc.shuffledSubarray(points, { minLength: 24 }), fc.integer({ min: 3, max: 11 }));
  fc.assert(
    fc.property(deals, ([order, each]) => {
      const position = makePosition(0, setOf(order.slice(0, each)), setOf(order.slice(-each)), 0, 0);
      const empty = emptyPoints(rules, position);
      const [near, nearFoe] = [empty, position.foe].map((set) => neighboursOf(ringsOf(set), spokes));
      const traits = traitsOf(ringsOf(position.own), ringsOf(empty), near, nearFoe, spokes);
      const moves = legalMoves(rules, position);
      const reach = setOf(moves.map(toOf));
      const closable = setOf(moves.filter((move) => removalOf(move) !== NO_POINT).map(toOf));
      expect([0, 4, 8, 12, 16].map((shift) => (traits >> shift) & 15)).toEqual([
        each,
        count(reach),
        count(reach & ~mapSet(rules.board.neighbours, position.foe)),
        count(setOf(moves.map(fromOf))),
        3 * Math.min(2, count(millPoints(rules.board, position.own) & empty)) + Math.min(2, count(closable)),
      ]);
    }),
    seeded(500),
  );
});

test.each(['nine', 'twelve', 'morabaraba', 'lasker'] as const)('the weights of %s beat none', async (variant) => {
  const using = (weights: Int16Array) => (game: Game) =>
    search(game, { nodes: 100 }, { evaluation: selfPlayEvaluation(game.rules, weights) }).move;
  const learned = weightsOf(variant);
  const openings = openingsOf(rulesOf(variant)).practice.slice(0, 15);
  const games = await playMatch(openings, using(learned), using(new Int16Array(learned.length)));
  expect(games.reduce((sum, { points }) => sum + points, 0) / games.length).toBeGreaterThan(0.7);
});
