import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  type FenError,
  legalMoves,
  makeFen,
  makeNotation,
  parseFen,
  parseNotation,
  rulesOf,
  samePosition,
  startPosition,
} from '../../src/engine/index.js';
import { anyGame, anyPosition, errorOf, seeded, unwrap } from './support.js';

const nine = rulesOf('nine');
const EMPTY = '.'.repeat(24);

test('a move survives its notation', () => {
  fc.assert(
    fc.property(anyPosition, ({ rules, position }) => {
      const moves = legalMoves(rules, position);
      expect(moves.map((move) => parseNotation(rules.board, makeNotation(rules.board, move)))).toEqual(moves);
    }),
    seeded(200),
  );
});

test.each(['d4', 'D6', 'd6 ', 'd3d2', 'a7-h7'])('%j is not strict notation', (text) => {
  expect(parseNotation(nine.board, text)).toBeUndefined();
});

test('every position that play reaches is accepted, and reads back the same', () => {
  fc.assert(
    fc.property(anyGame, ({ rules, positions }) =>
      positions.every((position) => samePosition(unwrap(parseFen(rules, makeFen(rules.board, position))), position)),
    ),
    seeded(400),
  );
});

test('the start is all dots and full hands', () => {
  expect(makeFen(nine.board, startPosition(nine))).toBe(`${EMPTY} w 9 9`);
});

test.each([
  'w.b.w................... B 7 8',
  ' `W.B.W................... b 7 8` ',
  'W.B/.W./.../....../.../.../... b, 7, 8',
  'W.B.W……………….\tb 7 8\r\n',
  '********/O*******/*@*****O b p p 2 7 1 8 0 0 -1 -1 -1 -1 0 0 2 ids:nodes',
])('%j is read as a position', (text) => {
  expect(makeFen(nine.board, unwrap(parseFen(nine, text)))).toBe('W.B.W................... b 7 8');
});

test('the quickest possible captures are accepted', () => {
  expect(parseFen(nine, 'WWW..................B.. b 6 7').ok).toBe(true);
});

const refused: Record<FenError, [Parameters<typeof rulesOf>[0], string][]> = {
  format: [
    ['nine', ''],
    ['nine', `${EMPTY} w 9`],
    ['nine', `${EMPTY} x 9 9`],
    ['nine', '********/********/O@*****O w p r 2 7 1 8 1 0 0 0 0 0 0 0 2'],
  ],
  pointCount: [
    ['six', `${EMPTY} w 6 6`],
    ['six', '********/********/******** w p p 0 6 0 6 0 0 0 0 0 0 0 0 1'],
  ],
  tooManyPieces: [['nine', 'WB...................... w 9 9']],
  tooFewPieces: [
    ['nine', 'WWW..................BB. w 0 0'],
    ['nine', 'W...................BBB. w 0 0'],
    ['three', 'WW.BB.B.. w 0 0'],
  ],
  alreadyWon: [['three', 'WWWBB.B.. w 0 0']],
  handsOutOfTurn: [
    ['nine', `${EMPTY} b 9 9`],
    ['nine', 'W....................... w 8 9'],
    ['nine', 'WWW.................BBB. b 0 2'],
    ['lasker', 'B....................... w 10 9'],
    ['lasker', 'WW...................... b 8 10'],
  ],
  tooManyTaken: [
    ['nine', `${EMPTY} w 8 8`],
    ['nine', 'WWW..................... b 6 7'],
    ['lasker', 'WW...................... w 8 9'],
  ],
};

test.each(Object.entries(refused))('a position is refused for %s', (error, examples) => {
  for (const [variant, text] of examples) expect(errorOf(parseFen(rulesOf(variant), text)), text).toBe(error);
});
