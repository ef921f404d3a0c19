import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  legalMoves,
  makeGame,
  mapSet,
  outcomeOf,
  rulesOf,
  symmetriesOf,
  transformMove,
  transformPosition,
} from '../../src/engine/index.js';
import { anyGame, seeded } from './support.js';

test.each([
  ['nine', 16, 16],
  ['twelve', 16, 20],
  ['six', 16, 8],
  ['three', 8, 8],
] as const)('the board of %s has %i symmetries, which keep its %i mills', (variant, order, mills) => {
  const { board } = rulesOf(variant);
  const symmetries = symmetriesOf(board);
  const known = new Set(symmetries.map(({ points }) => points.join()));
  expect([known.size, board.mills.length]).toEqual([order, mills]);
  expect(symmetries[0].points).toEqual([...board.names.keys()]);
  for (const { points, map } of symmetries) {
    expect(board.mills.map((mill) => mapSet(map, mill)).sort()).toEqual([...board.mills].sort());
    for (const other of symmetries) expect(known).toContain(other.points.map((point) => points[point]).join());
  }
});

test('a mirrored game has the mirrored positions and moves, and the same outcome', () => {
  fc.assert(
    fc.property(anyGame, fc.noBias(fc.nat()), (game, pick) => {
      const { rules, positions, moves } = game;
      const symmetries = symmetriesOf(rules.board);
      const symmetry = symmetries[pick % symmetries.length];
      const mirrored = (list: readonly number[]) => list.map((move) => transformMove(symmetry, move));
      const twin = makeGame(rules, positions[0], mirrored(moves));
      expect(twin.positions).toEqual(positions.map((position) => transformPosition(symmetry, position)));
      expect(twin.positions.map((position) => legalMoves(rules, position).sort().join())).toEqual(
        positions.map((position) => mirrored(legalMoves(rules, position)).sort().join()),
      );
      expect(outcomeOf(twin)).toEqual(outcomeOf(game));
    }),
    seeded(100),
  );
});
