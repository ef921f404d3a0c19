import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  currentPosition,
  type Game,
  legalMoves,
  makeGame,
  makeNotation,
  parseNotation,
  type Refusal,
  type RefusalReason,
  readMove,
  rulesOf,
} from '../../src/engine/index.js';
import { anyPosition, errorOf, play, seeded, setUp, unwrap } from './support.js';

const nine = rulesOf('nine');
const placing = setUp(nine, 'c5 c4', 'a4 g1', 'w 7 7');
const sliding = setUp(nine, 'd3 a7 d7 g4 b6', 'a4 a1 d1 g1 d6 b4');
const lasker = setUp(rulesOf('lasker'), 'a7 d7 g4', 'a1 d2 c5', 'w 7 7');

function read(game: Game, text: string, draft = '') {
  return readMove(game.rules, currentPosition(game), text, parseNotation(game.rules.board, draft));
}

/** What was understood, with `…` after an unfinished turn. */
function understood(game: Game, text: string, draft = '') {
  const { move, complete } = unwrap(read(game, text, draft));
  return makeNotation(game.rules.board, move) + (complete ? '' : '…');
}

describe('what people type', () => {
  test.each(['d6', 'D6', ' d6 ', 'd 6', '`d6`', 'd6!', 'ｄ６', '\u200bd6'])('%j places', (text) => {
    expect(understood(placing, text)).toBe('d6');
  });

  test.each(['d၆', 'd６', 'd٦', 'd۶', 'd६', 'd๖', 'd𝟞', 'd\u{1e956}'])('the digit in %j has its value', (text) => {
    expect(understood(placing, text)).toBe('d6');
  });

  test('digits of other scripts serve in every part of a turn', () => {
    expect(understood(sliding, 'g४-g٧xa၄')).toBe('g4-g7xa4');
    expect(errorOf(read(placing, 'd٩'))).toEqual({ reason: 'noSuchPoint', at: 'd9' });
  });

  test.each(['d3-d2', 'd3d2', 'd3 d2', 'd3 to d2', 'd3–d2', 'd3>d2', 'D3 -> D2', 'd3 → d2', 'd3, d2', 'd2'])(
    '%j slides',
    (text) => expect(understood(sliding, text)).toBe('d3-d2'),
  );

  test.each(['c3xa4', 'c3 x a4', 'C3XA4', 'c3×a4', 'c3 takes a4', 'c3, remove a4', 'с3ха4'])('%j removes', (text) => {
    expect(understood(placing, text)).toBe('c3xa4');
  });

  test('a mill without its removal waits for it', () => {
    expect([understood(placing, 'c3'), understood(sliding, 'g4 g7')]).toEqual(['c3…', 'g4-g7…']);
    expect([understood(placing, 'xa4', 'c3'), understood(placing, 'a4', 'c3')]).toEqual(['c3xa4', 'c3xa4']);
    expect(understood(sliding, 'a4', 'g4-g7')).toBe('g4-g7xa4');
  });

  test('a whole other slide gives a mill up, but a lone empty point does not', () => {
    expect(understood(sliding, 'd3-d2', 'g4-g7')).toBe('d3-d2');
    expect(errorOf(read(placing, 'd6', 'c3'))).toEqual({ reason: 'notEnemyPiece', at: 'd6' });
    expect(errorOf(read(sliding, 'd2', 'g4-g7'))).toEqual({ reason: 'notEnemyPiece', at: 'd2' });
  });

  test('a lone point is the destination of the piece that was picked up', () => {
    expect(understood(sliding, 'g7', 'd7-')).toBe('d7-g7');
    expect([understood(lasker, 'a4', 'a7-'), understood(lasker, 'a4')]).toEqual(['a7-a4', 'a4']);
    expect(errorOf(read(lasker, 'f2', 'a7-'))?.reason).toBe('notAdjacent');
  });

  test('every legal move reads back from its notation', () => {
    fc.assert(
      fc.property(anyPosition, ({ rules, position }) => {
        const moves = legalMoves(rules, position);
        const steps = moves.map((move) => unwrap(readMove(rules, position, makeNotation(rules.board, move))));
        expect(steps).toEqual(moves.map((move) => ({ move, complete: true })));
      }),
      seeded(200),
    );
  });

  test('no text yields an illegal move', () => {
    const part = fc.constantFrom(...nine.board.names, '-', 'x', ' ', 'to', 'h9', '\u0000', '😀');
    fc.assert(
      fc.property(anyPosition, fc.array(fc.string({ unit: part, maxLength: 4 }), { minLength: 40 }), (at, texts) => {
        for (const text of texts) {
          const step = readMove(at.rules, at.position, text);
          if (step.ok) expect(legalMoves(at.rules, at.position).includes(step.value.move)).toBe(step.value.complete);
        }
      }),
      seeded(200),
    );
  });
});

describe('refusals', () => {
  const banned = play(setUp(rulesOf('morabaraba'), 'a7 d7 g7 b6 f6', 'a1 d2 e3 c4 g4 f2'), 'd7-d6xf2 a1-d1');
  const cases: Record<RefusalReason, [Game, string, Refusal['at']][]> = {
    unreadable: [
      [placing, 'hello', ''],
      [placing, '', ''],
    ],
    noSuchPoint: [
      [placing, 'd4', 'd4'],
      [sliding, 'd3-h9', 'h9'],
      [makeGame(rulesOf('three')), 'd6', 'd6'],
    ],
    occupied: [
      [placing, 'a4', 'a4'],
      [placing, 'c5', 'c5'],
      [sliding, 'a7-a4', 'a4'],
      [sliding, 'a4', 'a4'],
    ],
    notYourPiece: [
      [sliding, 'd1-d2', 'd1'],
      [sliding, 'f2-d2', 'f2'],
    ],
    notAdjacent: [[sliding, 'd3-f2', 'f2']],
    mustPlace: [[placing, 'c5-d5', 'c5']],
    whichPiece: [[sliding, 'g7', 'g7']],
    whereTo: [[sliding, 'd3', 'd3']],
    unreachable: [[sliding, 'e5', 'e5']],
    pieceBlocked: [[sliding, 'b6-', 'b6']],
    banned: [
      [banned, 'd6-d7', 'd7'],
      [banned, 'd6-d7xd1', 'd7'],
    ],
    noMill: [
      [placing, 'd6xa4', 'd6'],
      [placing, 'xa4', ''],
    ],
    notEnemyPiece: [
      [placing, 'c3xc5', 'c5'],
      [placing, 'c3xd6', 'd6'],
    ],
    protected: [[sliding, 'g4-g7xd1', 'd1']],
  };

  test.each(Object.entries(cases))('%s', (reason, examples) => {
    for (const [game, text, at] of examples) expect(errorOf(read(game, text)), text).toEqual({ reason, at });
  });
});
