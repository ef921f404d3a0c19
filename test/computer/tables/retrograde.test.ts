import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DRAWN, isLoss, type Tables, UNKNOWN } from '../../../src/computer/tables/probe.js';
import type { Tablebase } from '../../../src/computer/tables/tablebase.js';
import { setOf } from '../../../src/engine/bits.js';
import { currentPosition } from '../../../src/engine/game.js';
import { legalMoves, positionAfter } from '../../../src/engine/moves.js';
import { COLORS, makePosition, type Position, startPosition } from '../../../src/engine/position.js';
import { symmetriesOf, transformPosition } from '../../../src/engine/symmetry.js';
import { type Rules, rulesOf } from '../../../src/engine/variant.js';
import { seeded, setUp } from '../../engine/support.js';
import { censusOf } from './census.js';
import { MALOM } from './figures.js';
import { freshTables } from './support.js';

function coveredPositions({ rules, plans }: Tablebase) {
  const points = rules.board.names.map((_, point) => point);
  const shuffle = fc.shuffledSubarray(points, { minLength: points.length });
  return fc.tuple(fc.constantFrom(...plans), fc.constantFrom(...COLORS), shuffle).map(([{ material }, turn, order]) => {
    const [own, foe] = [order.slice(0, material.own), order.slice(material.own, material.own + material.foe)];
    return makePosition(turn, setOf(own), setOf(foe), material.ownHand, material.foeHand);
  });
}

/** A table that agrees with this everywhere is exact. */
function resultByLookingAhead(rules: Rules, tables: Tables, position: Position) {
  const replies = legalMoves(rules, position).map((move) => tables.probe(positionAfter(rules, position, move)));
  expect(replies).not.toContain(UNKNOWN);
  if (replies.some(isLoss)) return 1 + Math.min(...replies.filter(isLoss));
  return replies.includes(DRAWN) ? DRAWN : 1 + Math.max(-1, ...replies);
}

function expectExact(tables: Tablebase) {
  const { rules } = tables;
  const property = fc.property(
    coveredPositions(tables),
    fc.constantFrom(...symmetriesOf(rules.board)),
    (position, symmetry) => {
      expect(tables.probe(position)).toBe(resultByLookingAhead(rules, tables, position));
      expect(tables.probe(transformPosition(symmetry, position))).toBe(tables.probe(position));
    },
  );
  fc.assert(property, seeded(1500));
}

describe('nine with flying, to seven pieces', () => {
  const nine = rulesOf('nine');
  const tables = freshTables(nine, { mostPieces: 7 });
  const probe = (white: string, black: string, rest?: string) =>
    tables.probe(currentPosition(setUp(nine, white, black, rest)));

  it.each(MALOM)('counts $own against $foe as Malom does', ({ own, foe, census }) => {
    expect(censusOf(tables, nine.board, own, foe)).toEqual(census);
  });

  it('agrees with its own results a move later', () => expectExact(tables));

  it('gives plies to the end', () => {
    expect(probe('a7 d7 c3', 'b6 e3 g1')).toBe(1);
    expect(probe('a7 d7', 'b6 e3 g1')).toBe(0);
  });

  it('knows nothing of more pieces, or of pieces in hand', () => {
    expect(probe('a7 d7 c3 c4', 'b6 e3 g1 f2')).toBe(UNKNOWN);
    expect(probe('a7 d7 c3', 'b6 e3 g1', 'w 1 1')).toBe(UNKNOWN);
    expect(probe('a7 d7 c3', 'b6 e3 g1', 'b 0 1')).toBe(UNKNOWN);
  });
});

it.each([
  ['nine', false],
  ['twelve', true],
] as const)('is exact for three a side in %s, flying %s', (variant, flying) => {
  expectExact(freshTables(rulesOf(variant, flying), { mostPieces: 6 }));
});

it.each([
  ['three', false, 9],
  ['three', true, DRAWN],
  ['six', false, DRAWN],
] as const)('solves %s from the empty board, flying %s', (variant, flying, result) => {
  const rules = rulesOf(variant, flying);
  const tables = freshTables(rules);
  expect(tables.probe(startPosition(rules))).toBe(result);
  expectExact(tables);
});
