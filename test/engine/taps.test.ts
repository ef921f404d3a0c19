import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  awaitsRemoval,
  fromOf,
  judge,
  legalMoves,
  makeMove,
  mayFly,
  NO_MOVE,
  NO_POINT,
  pointsOf,
  rulesOf,
  takes,
} from '../../src/engine/index.js';
import { draftAfterTap, tappablePoints } from '../../src/engine/taps.js';
import { tapsFor } from '../support/taps.js';
import { anyPosition, gamesOf, seeded, unwrap } from './support.js';

/** Throws if the key is disabled, or if the tap is refused. */
function tap(rules, position, draft, point) {
  if (!pointsOf(tappablePoints(rules, position, draft)).includes(point)) throw new Error(`${point} is disabled`);
  return unwrap(judge(rules, position, draftAfterTap(rules, position, draft, point)));
}

/** Every move that enabled keys lead to, with the fewest taps that it takes. */
function tappableMoves(rules, position) {
  const moves = new Map();
  // A map's iterator reaches what is added on the way, which makes this breadth first.
  const drafts = new Map([[NO_MOVE, 0]]);
  for (const [draft, taps] of drafts) {
    for (const point of pointsOf(tappablePoints(rules, position, draft))) {
      const { move, complete } = tap(rules, position, draft, point);
      const found = complete ? moves : drafts;
      if (!found.has(move)) found.set(move, taps + 1);
    }
  }
  return moves;
}

describe('taps', () => {
  it('reach every legal move and no other, in as few as tell it from the rest, and none is refused', () => {
    const property = fc.property(anyPosition, ({ rules, position }) => {
      const expected = legalMoves(rules, position).map((move) => [move, tapsFor(rules, position, move).length]);
      expect(tappableMoves(rules, position)).toEqual(new Map(expected));
    });
    fc.assert(property, seeded(400));
  });

  it('play any move by piece and then destination, also after another piece was picked up', () => {
    const property = fc.property(anyPosition, fc.nat(), ({ rules, position }, pick) => {
      const slides = legalMoves(rules, position).filter((move) => fromOf(move) !== NO_POINT);
      fc.pre(slides.length > 0);
      const wanted = slides[pick % slides.length];
      const other = slides.map(fromOf).find((point) => point !== fromOf(wanted));
      const rest = tapsFor(rules, position, wanted).filter((point) => point !== fromOf(wanted));
      for (const start of other === undefined ? [NO_MOVE] : [NO_MOVE, makeMove(other, NO_POINT)]) {
        let step = tap(rules, position, start, fromOf(wanted));
        expect([step.complete, awaitsRemoval(step.move)]).toEqual([false, false]);
        for (const point of rest) step = tap(rules, position, step.move, point);
        expect(step).toEqual({ move: wanted, complete: true });
      }
    });
    fc.assert(property, seeded(300));
  });

  it('come to fewer than 1.5 for a plain slide in Nine Men’s Morris', () => {
    const rules = rulesOf('nine');
    const counts = fc.sample(gamesOf(rules), seeded(100)).flatMap(({ moves, positions }) =>
      moves.flatMap((move, ply) => {
        const isPlainSlide = fromOf(move) !== NO_POINT && !takes(move) && !mayFly(rules, positions[ply]);
        return isPlainSlide ? tappableMoves(rules, positions[ply]).get(move) : [];
      }),
    );
    const mean = counts.reduce((sum, taps) => sum + taps, 0) / counts.length;
    expect(mean).toBeLessThan(1.5);
  });
});
