import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  BLACK,
  gameAt,
  legalMoves,
  MAX_RECORD_BYTES,
  MAX_RECORD_PLIES,
  makeFen,
  makeGame,
  makeRecord,
  outcomeOf,
  parseFen,
  parseRecord,
  rulesOf,
  WHITE,
} from '../../src/engine/index.js';
import { ALL_RULES, anyGame, errorOf, gamesOf, notationOf, play, playPicks, seeded, setUp, unwrap } from './support.js';

const nine = rulesOf('nine');
const PLACING = 'a7 b6 d7 d6 g7xb6 f6 b6 d5 d2 c5 e5 c4 c3 b4 a4 a1 g4 g1';
const MOVES = `${PLACING} d2-d3 a1-d1 g4-f4 d1-a1 f4-g4`;
const WORDS = MOVES.split(' ');
const game = play(makeGame(nine), MOVES);
const RECORD = makeRecord(game, { White: 'Ann', Black: 'Bo' }, '1-0');

const numbered = (mark: string, gap = ' ', words = WORDS) =>
  words.map((word, ply) => (ply % 2 ? word : `${ply / 2 + 1}${mark}${word}`)).join(gap);
const LIST = numbered('. ');
const IN_DIGITS = WORDS.map((word) => word.replace(/[a-g]\d/g, (name) => `${nine.board.names.indexOf(name) + 1}`));
const PLAYOK = `[Event "?"]\n[Site "PlayOK"]\n[GameType "70,0"]\n\n${numbered('.\n', ' ', IN_DIGITS)} 0-1`;

const movesIn = (text: string) => notationOf(unwrap(parseRecord(text)).game).join(' ');

describe('writing', () => {
  test('tags, numbered moves and the result', () => {
    expect(makeRecord(gameAt(game, 5), { White: 'Ann' }, '*')).toBe(
      `[White "Ann"]\n[Result "*"]\n[Variant "Nine Men's Morris"]\n\n1. a7 b6\n2. d7 d6\n3. g7xb6\n*\n`,
    );
  });

  test("a set-up position is in Sanmill's form", () => {
    const start = setUp(rulesOf('nine', false), 'd5 f6 a7', 'e5 d6 g7 a4', 'b 0 0');
    expect(makeRecord(play(start, 'a4-a1 a7-a4'), {}, '*')).toContain(
      '[Flying "no"]\n[FEN "O@******/@O******/*@****@O b m s 3 0 4 0 0 0 0 0 0 0 0 0 1"]\n[SetUp "1"]\n\n1... a4-a1\n2. a7-a4\n',
    );
  });

  test("an imported game's tags cannot contradict the game", () => {
    const text = makeRecord(game, { ...unwrap(parseRecord(PLAYOK)).tags, variant: 'Dooz', 'a"]': 'b' }, '*');
    expect(unwrap(parseRecord(text)).tags).toEqual({ Event: '?', Site: 'playok.com', Result: '*', Variant: nine.name });
  });
});

describe('export then import', () => {
  test.each(ALL_RULES)('is the identity for $variant, flying $flying, from any start', (rules) => {
    fc.assert(
      fc.property(gamesOf(rules), fc.nat(), fc.array(fc.nat(), { size: 'medium' }), (whole, pick, picks) => {
        const start = unwrap(parseFen(rules, makeFen(rules.board, whole.positions[pick % whole.positions.length])));
        for (const original of [whole, playPicks(makeGame(rules, start), picks)]) {
          const read = unwrap(parseRecord(makeRecord(original, {}, '*'), rulesOf('six', true)));
          expect(read.game.rules).toBe(rules);
          expect([read.game.moves, read.game.positions]).toEqual([original.moves, original.positions]);
          expect(read.winner).toBe(outcomeOf(original)?.winner);
        }
      }),
      seeded(25),
    );
  });

  test('keeps any tag as one line of text', () => {
    const unit = fc.constantFrom(...'"\\[]{}();% é😀\n', '1. d6', '[Variant "Dooz"]', '“', "'");
    fc.assert(
      fc.property(fc.string({ unit }), (White) => {
        const read = unwrap(parseRecord(makeRecord(game, { White }, '*')));
        expect([read.tags.White, read.game.moves]).toEqual([White.replace(/\n+/g, ' '), game.moves]);
      }),
      seeded(300),
    );
  });
});

describe('records as people save them', () => {
  const forms = {
    ours: RECORD,
    PlayOK: PLAYOK,
    "PlayOK's moves alone": numbered('. ', ' ', IN_DIGITS),
    'a bare list': MOVES,
    'one move a line': WORDS.join('\n'),
    'numbers without a space': numbered('.'),
    'numbers with brackets': numbered(') '),
    'a table': `No\tWhite\tBlack\n${numbered('\t', '\t').replace(/\t(\d+\t)/g, '\n$1')}`,
    'every ply numbered': WORDS.map((word, ply) => `${ply + 1}. ${word}`).join('\n'),
    commas: WORDS.join(', '),
    semicolons: WORDS.join('; '),
    'spelled out': LIST.replace('x', ' x ').replaceAll('-', ' to '),
    'other dashes': LIST.replaceAll('-', ' – '),
    'a removal as its own word': LIST.replace('xb6', ' {mill} xb6'),
    comments: LIST.replace('2.', '{1. d6 :( [%clk 0:01]\nwas better} 2.').replace('f6', 'f6 ; a blunder\n'),
    variations: LIST.replace('d7', 'd7 (2. d6 {)} d5 (2... f4 1-0) 3. a1) 2...'),
    annotations: LIST.replace('d7', 'd7!? $14').replace('xb6', 'xb6+!').replace('f6', 'f6$2 +-'),
    Markdown: `**Our game**\n> ${LIST.replace('g7xb6', '**g7xb6**')}`,
    'curly quotes': RECORD.replace(/"(.*)"/g, '“$1”').replace("'", '’'),
  };
  const changes: Record<string, (text: string) => string> = {
    'nothing changed': (text) => text,
    'a byte-order mark and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'line breaks turned to spaces': (text) => text.replaceAll('\n', ' '),
    'upper case': (text) => text.toUpperCase(),
    'a title': (text) => `Club night #3 (final), 1.5.2026: Ann 1-0 Bo :(\n\n${text}`,
    'a title that names a point': (text) => `Round 1, room A1\n${text}`,
    'a title on the same line': (text) => `My best game of 2026: ${text.replaceAll('\n', ' ')}`,
    'a footer': (text) => `${text}\n\nSent from my phone`,
    'a code fence': (text) => `\`\`\`pgn\n${text}\n\`\`\``,
  };

  describe.each(Object.entries(changes))('with %s', (_, change) => {
    test.each(Object.entries(forms))('%s', (_name, text) => expect(movesIn(change(text))).toBe(MOVES));
  });

  test('tags are found in any letter case', () => {
    const { tags, game: read } = unwrap(parseRecord('[WHITE "ANN"] [VARIANT "TWELVE MEN\'S MORRIS"] 1. D6'));
    expect([tags.White, read.rules]).toEqual(['ANN', rulesOf('twelve')]);
  });

  test('the fallback serves only a record that names no game', () => {
    const rulesIn = (text: string) => unwrap(parseRecord(text, rulesOf('lasker', false))).game.rules;
    expect([rulesIn('d6'), rulesIn('[Variant "Custom"] d6')]).toEqual(Array(2).fill(rulesOf('lasker', false)));
    expect([rulesIn(RECORD), rulesIn(PLAYOK)]).toEqual([nine, nine]);
  });

  test('a set-up position may begin at any move number', () => {
    expect(movesIn('[FEN "WB...................... w 8 8"] 7. d6 f4 8. b4')).toBe('d6 f4 b4');
  });

  test.each([
    ['d6 f4 1-0', WHITE],
    ['d6 f4 0–1', BLACK],
    ['d6 f4 1/2-1/2', null],
    ['d6 f4 ½ - ½', null],
    ['[Result "0-1"] d6 f4', BLACK],
    ['d6 f4 *', undefined],
    ['Ann 1-0 Bo\nd6 f4', undefined],
    ['[Variant "three"] b2 a2 a1 b1 c3 0-1', WHITE],
  ])('the winner of %j is %s', (text, winner) => expect(unwrap(parseRecord(text)).winner).toBe(winner));
});

describe('faults', () => {
  const unreadable = { kind: 'move', refusal: { reason: 'unreadable' } };
  test.each([
    ['1. d6 f4 2. b4 d6', { kind: 'move', number: 2, color: BLACK, text: 'd6', refusal: { reason: 'occupied' } }],
    ['1. d6 f4 2. banana g4', { ...unreadable, number: 2, color: WHITE, text: 'banana' }],
    ['1. d6 f4 2. b4 banana', { ...unreadable, number: 2, color: BLACK, text: 'banana' }],
    ['1. oops f4 2. b4', { ...unreadable, number: 1, color: WHITE, text: 'oops' }],
    ['dd6\nf4\nb4', { ...unreadable, number: 1, color: WHITE, text: 'dd6' }],
    ['d6 oops f4 b4', { ...unreadable, number: 1, color: BLACK, text: 'oops' }],
    ['d6 f4 4 g4', { kind: 'numbering', text: '4' }],
    ['d6 f4 b4 4', { text: '4' }],
    ['[Variant "nine"]\nbanana split', { kind: 'noMoves' }],
    ['1. d6 h9', { kind: 'move', number: 1, color: BLACK, refusal: { reason: 'noSuchPoint', at: 'h9' } }],
    ['1. 5 13 2. 25', { ...unreadable, number: 2, text: '25' }],
    [`${PLACING} d2-`, { kind: 'move', number: 10, refusal: { reason: 'whereTo', at: 'd2' } }],
    ['1. a7 b6 2. d7 d6 3. g7 f6', { kind: 'missingRemoval', number: 3, color: WHITE, text: 'g7' }],
    ['1. a7 b6 2. d7 d6 3. g7 f6 1-0', { kind: 'missingRemoval', number: 3, color: WHITE, text: 'g7' }],
    ['1. d6 f4 2. b4 3. g4 a1', { kind: 'numbering', number: 2, color: BLACK, text: '3.' }],
    ['5. d6 f4', { kind: 'numbering', number: 1, text: '5.' }],
    ['1. d6 f4 1-0 2. b4', { kind: 'afterEnd', rule: undefined, number: 2, text: 'b4' }],
    ['[Variant "three"] b2 a2 a1 b1 c3 c1', { kind: 'afterEnd', rule: 'firstMill', number: 3, color: BLACK }],
    ['1. d6 f4 (2. b4 g4', { kind: 'bracket', number: 2, text: '(' }],
    ['1. d6 {good f4 2. b4', { kind: 'bracket', number: 1, color: BLACK, text: '{' }],
    ['1. d6 f4 b4) g4', { kind: 'bracket', text: ')' }],
    [`${RECORD}\n${RECORD}`, { kind: 'severalGames' }],
    [RECORD.repeat(200), { kind: 'severalGames' }],
    [`${RECORD}\n${PLAYOK}`, { kind: 'severalGames' }],
    [`${LIST}\n\n${LIST}`, { kind: 'severalGames' }],
    [`${LIST} 1-0\n\nGame two\n${LIST}`, { kind: 'severalGames' }],
    ['[Variant "Dooz"] 1. d6', { kind: 'unknownVariant', name: 'Dooz' }],
    ['[GameType "20"] 1. 5 13', { kind: 'unknownVariant', name: 'GameType 20' }],
    ['[Flying "maybe"] 1. d6', { kind: 'unknownVariant', name: 'Flying maybe' }],
    ['[FEN "WWW w 0 0"] 1. d6', { kind: 'position', error: 'pointCount' }],
    ['', { kind: 'noMoves' }],
    ['Shopping: 6 eggs', { kind: 'noMoves' }],
    ['d6 '.repeat(MAX_RECORD_PLIES + 1), { kind: 'tooLong' }],
    ['d6 '.repeat(MAX_RECORD_PLIES), { kind: 'move' }],
    [`d6 {${'é'.repeat(MAX_RECORD_BYTES / 2)}}`, { kind: 'tooLarge' }],
  ])('case %#', (text, error) => expect(errorOf(parseRecord(text)), text.slice(0, 60)).toMatchObject(error));

  test('a record of exactly the largest size is read', () => {
    expect(movesIn(RECORD.padEnd(MAX_RECORD_BYTES))).toBe(MOVES);
  });
});

test('a damaged record gives a typed error or a legal game', () => {
  const scrap = fc.oneof(
    fc.constantFrom(...'[]{}()"\\;%#*x-.\n ', '1.', '12', 'd6', '1-0', '[FEN "', '[Variant "six"]'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat()), fc.nat(6), scrap), { minLength: 1, maxLength: 4 });
  const verdicts = new Set<string>();
  fc.assert(
    fc.property(anyGame, edits, (original, changes) => {
      let text = makeRecord(gameAt(original, 30), { White: 'Ann' }, '*');
      for (const [place, cut, insert] of changes) {
        const at = place % (text.length + 1);
        text = text.slice(0, at) + insert + text.slice(at + cut);
      }
      const read = parseRecord(text);
      verdicts.add(read.ok ? 'ok' : read.error.kind);
      if (!read.ok) return true;
      const { rules, moves, positions } = read.value.game;
      return moves.every(
        (move, ply) => legalMoves(rules, positions[ply]).includes(move) && !outcomeOf(gameAt(read.value.game, ply)),
      );
    }),
    seeded(1500),
  );
  expect([...verdicts]).toEqual(expect.arrayContaining(['ok', 'move', 'bracket', 'numbering', 'unknownVariant']));
});
