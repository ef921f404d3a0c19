import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import type * as Engine from '../../src/engine/index.js';
import { unwrap } from './support.js';

// The built library, loaded by Node itself: the test runner's imports would slow the generator several times over.
const { parseFen, perft, rulesOf, startPosition }: typeof Engine = createRequire(import.meta.url)('merels/engine');

test.each([
  ['nine', [24, 552, 12144, 255024, 5140800, 99274176]],
  ['twelve', [24, 552, 12144, 255024, 5150880, 99862272]],
  ['morabaraba', [24, 552, 12144, 255024, 5150880, 99862272]],
  ['lasker', [24, 552, 13552, 319176, 7911352, 188926776]],
  ['six', [16, 240, 3360, 43680, 531648, 6024960]],
  ['three', [9, 72, 504, 3024, 15120, 54720, 199296, 705312]],
] as const)('perft from the start of %s', (variant, counts) => {
  const rules = rulesOf(variant);
  expect(counts.map((_, index) => perft(rules, startPosition(rules), index + 1))).toEqual(counts);
});

test.each([
  ['nine', true, '..WBBB..WB.BWW.WWW...... b 1 2', 4, 14359],
  ['nine', true, 'BW.WBBW..BW.WWWW..W.B... w 0 0', 6, 1676458],
  ['nine', false, 'BW.WBBW..BW.WWWW..W.B... w 0 0', 6, 290377],
  ['nine', true, '.B.W......W.WWW.B.WB..W. b 0 0', 4, 260202],
  ['nine', false, '.B.W......W.WWW.B.WB..W. b 0 0', 4, 4799],
  ['twelve', true, 'W..WB.WWWWWWW.BB.WB..WB. b 1 2', 5, 13042],
  ['morabaraba', true, 'BBB.W.WWWBWW.BWWB.WB.BWB w 0 0', 5, 90646],
  ['twelve', true, 'BBB.W.WWWBWW.BWWB.WB.BWB w 0 0', 5, 100818],
  ['lasker', true, 'B.W.....W.BBW.W.WW.....W w 3 5', 4, 308474],
  ['six', false, '.BB.WWBBWBWW.... w 0 0', 7, 560986],
] as const)('perft of %s, flying %s, from %s', (variant, flying, fen, depth, lines) => {
  const rules = rulesOf(variant, flying);
  expect(perft(rules, unwrap(parseFen(rules, fen)), depth)).toBe(lines);
});
