import { expect, test } from 'vitest';
import { findBlockade, findCramp, findGain, findMill, findShutIn } from '../../../src/computer/review/motifs.js';
import { BLACK, makeGame, pointsOf, rulesOf } from '../../../src/engine/index.js';
import { play, setUp } from '../../engine/support.js';

const nine = rulesOf('nine');

/** What Black gets in the first line that it lacks in the other. */
function found(find, start, line, other) {
  const finding = find(play(start, line), play(start, other), BLACK);
  const names = (points) => pointsOf(points).map((point) => nine.board.names[point]);
  return finding && `${finding.motif.kind} ${names(finding.motif.points).sort().join(' ')} in ${finding.plies}`;
}

test.each([
  ['mill g7 in 2', setUp(nine, 'b4 f2', 'a7 d7', 'w 7 7'), 'd6 g7xd6 d2', 'g7 d6 d2'],
  ['doubleThreat a4 d7 in 4', setUp(nine, 'b4 f2', 'a1 g7', 'w 7 7'), 'd3 a7 a4 d7xb4', 'a7 d6 d2 b6'],
  // White could have blocked, so the mill is not called unstoppable.
  ['mill g7 in 4', setUp(nine, 'b4 f2', 'a7 c3', 'w 7 7'), 'd3 d7 e5 g7xe5', 'd7 d6 d2 b6'],
  [
    'unstoppableMill g7 in 4',
    setUp(nine, 'b2 d2 c3 e3', 'a7 d7 f4 c5'),
    'c3-c4 f4-g4 c4-b4 g4-g7xe3',
    'e3-e4 c5-d5 c3-c4 d5-c5',
  ],
  [
    'givesWay d6 in 4',
    setUp(nine, 'd6 a7 a1 g1', 'b6 f6 d7 a4 g4 d2 e5'),
    'g1-d1 g4-g1 d6-d5 d7-d6xd5',
    'g1-d1 e5-e4 d1-g1 e4-e5',
  ],
  [
    'runningMill d6 d7 in 4',
    setUp(nine, 'a1 d1 c3 e3 b2 f2', 'a7 d7 g7 b6 f6'),
    'c3-c4 d7-d6xc4 e3-e4 d6-d7xe4',
    'c3-d3 b6-b4 d3-c3 b4-b6',
  ],
])('%s', (expected, start, line, other) => {
  expect(found(findGain, start, line, other)).toBe(expected);
});

test('a mill that comes either way explains nothing, and one that is paid for is no gain', () => {
  const both = setUp(nine, 'b4 f2 e5', 'a7 d7 a4', 'w 6 6');
  expect(found(findMill, both, 'g7 a1xb4', 'a1 g7xb4')).toBeUndefined();
  const trade = setUp(nine, 'b2 d2 e5', 'a7 d7 c3', 'w 6 6');
  expect(found(findGain, trade, 'e4 g7xe4 f2xc3', 'g7 f2 e4')).toBeUndefined();
});

test('a piece is shut in only if it was free, and its side has less room than in the other line', () => {
  const start = setUp(nine, 'a7 g1', 'd7 f4', 'w 7 7');
  expect(found(findShutIn, start, 'c5 a4', 'd2 a1')).toBe('shutIn a7 in 2');
  expect(found(findShutIn, start, 'c5 a4', 'c3 a4')).toBeUndefined();
  expect(found(findShutIn, setUp(nine, 'a7 g1', 'd7 a4', 'w 7 7'), 'c5 f4', 'd2 c3')).toBeUndefined();
});

test('less room is counted in steps', () => {
  const start = makeGame(nine);
  expect(findCramp(play(start, 'a1 d6'), play(start, 'd6 f4'), BLACK)).toEqual({
    motif: { kind: 'cramped', points: 0, steps: { more: 4, fewer: 2 } },
    plies: 2,
  });
  expect(findCramp(play(start, 'd7 f4'), play(start, 'd6 f4'), BLACK)).toBeUndefined();
});

test('a blockade', () => {
  const start = setUp(nine, 'a7 g7 a1 d1', 'd7 a4 g4 d2');
  expect(found(findBlockade, start, 'd1-g1 d2-d1', 'd1-g1 d2-d3')).toBe('blockade a1 a7 g1 g7 in 2');
});
