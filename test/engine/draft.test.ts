import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  choicesOf,
  type Draft,
  extendDraft,
  has,
  judge,
  legalMoves,
  type Move,
  NO_MOVE,
  pointsOf,
  shortenDraft,
} from '../../src/engine/index.js';
import { anyPosition, seeded, unwrap } from './support.js';

test('choosing step by step reaches exactly the legal moves, and every step can be taken back', () => {
  fc.assert(
    fc.property(anyPosition, ({ rules, position }) => {
      const reachedFrom = (draft: Draft): Move[] =>
        pointsOf(choicesOf(rules, position, draft)).flatMap((point) => {
          const { move, complete } = unwrap(judge(rules, position, extendDraft(position, draft, point)));
          if (complete) return [move];
          expect(shortenDraft(move)).toBe(draft);
          expect(choicesOf(rules, position, move)).not.toBe(0);
          return reachedFrom(move);
        });
      expect(reachedFrom(NO_MOVE).sort()).toEqual(legalMoves(rules, position).sort());
    }),
    seeded(400),
  );
});

test('a point that is not offered is refused', () => {
  fc.assert(
    fc.property(anyPosition, ({ rules, position }) => {
      const choices = choicesOf(rules, position, NO_MOVE);
      const accepted = rules.board.names.map((_, at) => judge(rules, position, extendDraft(position, NO_MOVE, at)).ok);
      expect(accepted).toEqual(rules.board.names.map((_, point) => has(choices, point)));
    }),
    seeded(200),
  );
});
