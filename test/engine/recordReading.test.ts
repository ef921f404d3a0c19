import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  BLACK,
  gameAt,
  MAX_RECORD_BYTES,
  makeFen,
  parseRecord,
  readRecord,
  rulesOf,
  VARIANTS,
  WHITE,
} from '../../src/engine/index.js';
import { anyGame, errorOf, notationOf, seeded, unwrap } from './support.js';

const read = (text, rules?) => unwrap(readRecord(text, rules));
const movesIn = (text) => notationOf(read(text).game).join(' ');
const notesIn = (text, rules = rulesOf('nine')) => read(text, rules).notes;

/** Eighteen placements without a mill, on any board of three squares. */
const PLACED = 'a7 d7 g7 b6 d6 f6 d5 c5 a4 e5 c4 b4 e4 g4 d3 a1 f2 d2';

describe('a record that names no variant', () => {
  test.each([
    ['d2 f4', 'nine', ['twelve', 'morabaraba', 'lasker']],
    [`${PLACED} d1 c3`, 'twelve', ['morabaraba', 'lasker']],
    ['1. d2 f4 2. d2-d3', 'lasker', []],
    ['1. a5 c1', 'six', []],
    ['1. a2 b1', 'three', []],
    ['[Variant "Custom"] 1. d2 f4 2. d2-d3', 'lasker', []],
  ])('%j is %s', (text, variant, others) => {
    const { game, notes } = read(text);
    expect([game.rules, notes]).toEqual([rulesOf(variant), [{ kind: 'variant', others }]]);
  });

  test('has flying only if it needs it', () => {
    expect(read('a1 b1 c1 a2 b2 a3 c1-b3').game.rules).toBe(rulesOf('three', true));
  });

  test('a bare point is never a slide', () => {
    expect(movesIn(`${PLACED} c3`)).toBe(`${PLACED} c3`);
    for (const point of ['f4', 'c3', 'g1']) {
      expect(errorOf(parseRecord(`${PLACED} ${point}`, rulesOf('nine')))).toMatchObject({
        kind: 'emptyHand',
        text: point,
      });
    }
  });

  test('is faulted by the rules that explain the most of it', () => {
    const fault = { variant: 'lasker', number: 3, text: 'd3', refusal: { reason: 'occupied' } };
    expect(errorOf(readRecord('1. d2 f4 2. d2-d3 a1 3. d3'))).toMatchObject(fault);
  });
});

describe('prose', () => {
  test.each([
    '1. d2 f4\n2. a4 c5\n\ng1 was best',
    '1. d2 f4\n2. a4 c5\ng1 was best',
    '1. d2 f4 2. a4 c5 g1 was best',
    '1. d2 f4\n2. a4 c5\n\n2. g1 was best',
    'd2 f4 a4 c5\n\ng1 - the move that wins',
    'g1 was best\nd2 f4 a4 c5',
    'g1 a1 is my opening\nd2 f4 a4 c5',
    '1. g1 is my opening\n1. d2 f4 2. a4 c5',
    'Opening: g1\n1. d2 f4 2. a4 c5',
  ])('in %j is skipped, and quoted', (text) => {
    expect(movesIn(text)).toBe('d2 f4 a4 c5');
    expect(notesIn(text)).toEqual([{ kind: 'skipped', text: expect.stringContaining('g1') }]);
  });

  test.each([
    ['1. d2 f4\n2. a4 c5 （too fast）', 'd2 f4 a4 c5'],
    ['１．ｄ２　ｆ４　２．a٤', 'd2 f4 a4'],
    ['1. d2 f4\n2. a4 ← a slip', 'd2 f4 a4'],
    ['1. d2 f4 2. a4 ← a slip', 'd2 f4 a4'],
    ['1. d2 f4 <- not g1\n2. a4 – a slip', 'd2 f4 a4'],
    ['1.d2 f4/2.a4 c5/3.g1 b6', 'd2 f4 a4 c5 g1 b6'],
    ['1.20 14/2.10 7/3.24 4', 'd2 f4 a4 c5 g1 b6'],
    ['d2/f4/a4/c5', 'd2 f4 a4 c5'],
    ['1. d2/f4 2. d2/d3', 'd2 f4 d2-d3'],
    ['1. d2 d72. a4 c53. g11-0', 'd2 d7 a4 c5 g1'],
    ['Game #3 final: d2 f4 a4\nc5 g1', 'd2 f4 a4 c5 g1'],
  ])('%j is %s', (text, moves) => expect(movesIn(text)).toBe(moves));

  test.each([
    ['1. d2 f4 2. a4 g1 wins here', 'g1'],
    ['d2 f4 a4\ng1 was best', 'g1'],
    ['1. d2 f4 2. a4 ; better was g1', 'g1'],
    ['Played in room A1 d2 f4 a4', 'A1'],
    ['Opening: g1\nd2 f4 a4', 'g1'],
    ['Our game d2 f4\na4 c5', 'f4'],
  ])('%j could be read in two ways', (text, point) => {
    expect(errorOf(readRecord(text))).toEqual({ kind: 'unclear', text: point });
  });

  test('parseRecord plays an unclear point', () => {
    expect(notationOf(unwrap(parseRecord('my game d2 f4')).game)).toEqual(['d2', 'f4']);
  });

  test('moves beyond it are not lost in silence', () => {
    expect(errorOf(readRecord('d2 f4\nnice move\na4'))).toMatchObject({
      refusal: { reason: 'unreadable' },
      text: 'nice',
    });
    expect(notesIn('d2 f4; a4 c5 White resigns\nThank you')).toMatchObject([{ kind: 'skipped' }]);
  });
});

describe('endings', () => {
  test.each(['', ' *', ' 1-0'])('a last mill without its removal is left out before %j', (result) => {
    const text = `1. a1 d6 2. d1 f4 3. g1${result}`;
    expect([movesIn(text), notesIn(text)]).toEqual(['a1 d6 d1 f4', [{ kind: 'unfinishedTurn', text: 'g1' }]]);
  });

  test('a record that plays on past a repetition is cut at the draw', () => {
    const drawn = `${PLACED} ${'d3-e3 a1-d1 e3-d3 d1-a1 '.repeat(2)}`;
    const { game, winner, notes } = read(`${drawn} d3-e3 1/2-1/2`, rulesOf('nine'));
    expect([game.moves.length, winner, notes]).toEqual([26, null, [{ kind: 'pastDraw', plies: 1 }]]);
    expect(errorOf(readRecord(`${drawn} d3-a7`))).toMatchObject({ kind: 'move', text: 'd3-a7' });
  });

  test('the rules overrule the written result, and say so', () => {
    const full = `[Variant "twelve"] ${PLACED} f4 e3 b2 c3 d1 g1`;
    expect(read(`${full} 0-1`)).toMatchObject({ winner: null, notes: [{ kind: 'otherResult', written: '0-1' }] });
    expect(read(`${full} 1/2-1/2`).notes).toEqual([]);
  });

  test.each(['g1xd6xf4', 'g1 x d6 x f4', 'g1xd6 {and} xf4'])('%j takes one piece too many', (turn) => {
    expect(errorOf(readRecord(`d1 d6 a1 f4 g4 b4 g7 c5 ${turn}`))?.kind).toBe('doubleRemoval');
  });

  test("so does a move in PlayOK's numbers", () => {
    expect(errorOf(readRecord('1. 23 5 2. 22 14 3. 15 11 4. 3 7 5. 24x5x14'))).toMatchObject({
      kind: 'doubleRemoval',
      number: 5,
      color: WHITE,
    });
  });
});

describe('a position without a tag', () => {
  const fen = 'W....................... b 8 9';
  test.each([fen, `Black to play: ${fen}`, `Look\n\`${fen}\`\n`, '********/********/*******O b p p 1 8 0 9 0 0 0 0 1'])(
    '%j is a game without moves',
    (text) => {
      const { rules, positions } = read(text).game;
      expect(positions.map((position) => makeFen(rules.board, position))).toEqual([fen]);
    },
  );

  test('is where the moves below it begin', () => {
    expect(errorOf(readRecord(`${fen}\na7`))).toMatchObject({ color: BLACK, refusal: { reason: 'occupied' } });
  });

  test('finds its variant, or its fault', () => {
    expect(read('W........ b 2 3').game.rules).toBe(rulesOf('three'));
    expect(errorOf(readRecord('WWWW..... b 2 3'))).toEqual({ kind: 'position', error: 'tooManyPieces' });
  });
});

describe('a legal game without tags', () => {
  const pairs = (words, mark) =>
    words.flatMap((word, ply) => (ply % 2 ? [] : `${mark(ply / 2 + 1)}${word} ${words[ply + 1] ?? ''}`.trim()));
  const layouts = [
    (words) => pairs(words, (n) => `${n}. `).join('\n'),
    (words) => pairs(words, (n) => `${n}. `).join(' '),
    (words) => pairs(words, (n) => `${n}. `).join(''),
    (words) => pairs(words, (n) => `${n}.`).join('/'),
    (words) => pairs(words, (n) => `${n}) `).join('\r\n'),
    (words) => pairs(words, (n) => `${n}\t`).join('\n'),
    (words) => pairs(words, () => '').join('\n'),
    (words) => words.map((word, ply) => `${ply + 1}. ${word}`).join('\n'),
    (words) => words.join(' '),
    (words) => words.join(', '),
    (words) => words.join('\n'),
  ];
  const point = fc.constantFrom(...rulesOf('nine').board.names, 'a2', 'c1');
  const sentence = fc
    .tuple(fc.noBias(fc.nat()), point, point, fc.integer({ min: 1, max: 30 }))
    .map(([pick, a, b, n]) => {
      const sentences = [
        '',
        `${a} wins here`,
        `${a} ${b} was the plan`,
        `${a}-${b} would have held`,
        `I should have played ${a}`,
        `Why ${a} loses to ${b}`,
        `Round ${n}, room ${a.toUpperCase()}`,
        `Move ${n} was bad, and ${a} was better`,
        `${n} people watched this`,
        `Club night, table ${n}`,
        `Game ${n}: the ${a} trap`,
      ];
      return sentences[pick % sentences.length];
    });
  const games = fc
    .tuple(anyGame, fc.noBias(fc.nat()))
    .map(([game, pick]) => (pick % 3 ? gameAt(game, 1 + (pick % 40)) : game))
    .filter(({ moves }) => moves.length > 0);
  const around = (gaps) => fc.tuple(sentence, fc.constantFrom(...gaps), fc.constantFrom(...gaps), sentence);

  function check(gaps, mayBeUnclear) {
    const verdicts = new Set();
    fc.assert(
      fc.property(games, fc.constantFrom(...layouts), around(gaps), (game, layout, [title, above, below, footer]) => {
        const words = notationOf(game);
        // After a move of White's on the same line, the first of two points has the very place of Black's move.
        fc.pre(below !== ' ' || !/^\w\d \w\d/.test(footer));
        const text = title + above + layout(words) + below + footer;
        const result = readRecord(text);
        verdicts.add(result.ok ? result.value.game.rules.variant : result.error.kind);
        if (result.ok) expect(notationOf(result.value.game), text).toEqual(words);
        else expect([mayBeUnclear, result.error.kind], text).toEqual([true, 'unclear']);
      }),
      seeded(600),
    );
    return [...verdicts];
  }

  test('is read move for move between paragraphs of prose', () => {
    expect(check(['\n\n'], false)).toEqual(expect.arrayContaining(VARIANTS.filter((id) => id !== 'morabaraba')));
  });

  test('is read move for move, or refused as unclear, where prose runs into it', () => {
    expect(check(['\n', ' ', '\n\n'], true)).toEqual(expect.arrayContaining(['nine', 'unclear']));
  });
});

// Work that grew with the square of the size would take minutes.
test.each(['a d6 ', '1. a ', 'a 1. d6\n', '; ', '← a', '<', '(a)', '/', 'd6/', ': w 1', '\n', '٦', '1 ', 'a: d6\n'])(
  'the largest text of %j gets a verdict',
  (unit) => {
    const text = unit.repeat(MAX_RECORD_BYTES / Buffer.byteLength(unit));
    expect(errorOf(readRecord(text))?.kind).toMatch(/^(?!tooLarge)/);
  },
);
