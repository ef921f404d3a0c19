import fc from 'fast-check';
import { expect, test } from 'vitest';
import { knowledgeOf } from '../../src/computer/knowledge.js';
import { PERFECT_LEVEL, TOP_LEVEL, think } from '../../src/computer/levels.js';
import { OPENING_PLIES } from '../../src/computer/opening.js';
import { censusOf } from '../../src/computer/solution/check.js';
import { MALOM_COUNTS } from '../../src/computer/solution/published.js';
import { bestOf } from '../../src/computer/values.js';
import { currentPosition, makeGame, rulesOf, withMove } from '../../src/engine/index.js';
import { play, playPicks, seeded } from '../engine/support.js';

const nine = rulesOf('nine');
const { values } = knowledgeOf(nine, undefined);
const openings = fc
  .array(fc.nat(), { maxLength: OPENING_PLIES - 1, size: 'max' })
  .map((picks) => playPicks(makeGame(nine), picks));

test.each(MALOM_COUNTS.filter(({ material }) => material.ownHand + material.foeHand >= 18 - OPENING_PLIES))(
  'the values of $material are the published ones',
  ({ material, census }) => expect(censusOf(nine, values, material)).toEqual(census),
);

test('each value is that of the best move', () => {
  fc.assert(
    fc.property(openings.map(currentPosition), (position) => {
      expect(values.valueOf(position)).toBe(bestOf(values.valuesOfMoves(position)).value);
    }),
    seeded(2000),
  );
});

test.each(['a7 a1 d7 d1 g7xa1 a1 b6 g1xb6 b6', 'a7 b2 d7 d2 g7xb2 c3 a4 e3 a1xc3', 'a7 a1 d7 d1 b6 g1xa7 a7 b2 g7xb2'])(
  'removals do not leave the opening: %s',
  (moves) => expect(play(makeGame(nine), moves).positions.map(values.valueOf)).not.toContain(undefined),
);

test('nothing is claimed later, or under other rules', () => {
  const late = play(makeGame(nine), 'd6 d2 f4 b4 a7 g1 c5 e3 g7 d7');
  expect(values.valueOf(currentPosition(late))).toBeUndefined();
  for (const rules of [rulesOf('nine', false), rulesOf('twelve'), rulesOf('lasker')]) {
    expect(knowledgeOf(rules, undefined).values.valueOf(currentPosition(makeGame(rules)))).toBeUndefined();
  }
});

test.each([TOP_LEVEL, PERFECT_LEVEL])('level %i never errs there, however little it may think', (level) => {
  fc.assert(
    fc.property(openings, fc.nat(), (game, seed) => {
      const { value, moves } = bestOf(values.valuesOfMoves(currentPosition(game)));
      const found = think(game, level, { ms: Infinity, seed }, { nodes: 1 });
      expect(moves).toContain(found.move);
      expect(found.value).toBe(value);
    }),
    seeded(150),
  );
});

test('the top level still varies its play', () => {
  const start = play(makeGame(nine), 'd6 f4');
  const lines = Array.from({ length: 12 }, (_, seed) => {
    let game = start;
    while (game.moves.length < 8)
      game = withMove(game, think(game, TOP_LEVEL, { ms: Infinity, seed }, { nodes: 3000 }).move);
    return game.moves.join();
  });
  expect(new Set(lines).size).toBeGreaterThan(5);
});
