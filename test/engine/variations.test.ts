import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeRandom, pick } from '../../src/computer/random.js';
import {
  currentPosition,
  gameAt,
  legalMoves,
  MAX_VARIATIONS,
  makeGame,
  makeNotation,
  makeRecord,
  outcomeOf,
  pathOf,
  readRecord,
  rulesOf,
  VARIANTS,
  withMove,
  withoutPath,
  withPath,
} from '../../src/engine/index.js';
import { decisiveGame } from '../support/games.js';

/** A part of a game, with lines that leave it and each other anywhere, or go on from its end. */
function randomTree(variant, seed) {
  const random = makeRandom(seed);
  const below = (count) => Math.floor(random() * count);
  const whole = decisiveGame(variant, seed);
  const from = seed % 3 === 0 ? below(4) : 0;
  const game = makeGame(whole.rules, whole.positions[from], whole.moves.slice(from, from + 1 + below(50)));
  let tree = { moves: game.moves, variations: [] };
  for (let count = below(12); count > 0; count--) {
    const parent = pick(random, [game.moves, ...tree.variations.map((each) => pathOf(tree, each))]);
    let line = gameAt(
      makeGame(game.rules, game.positions[0], parent),
      parent.length - below(Math.min(parent.length + 1, 6)),
    );
    for (let plies = 1 + below(4); plies > 0 && !outcomeOf(line); plies--) {
      line = withMove(line, pick(random, legalMoves(game.rules, currentPosition(line))));
    }
    tree = { ...tree, variations: withPath(tree, line.moves) };
  }
  return { game, tree };
}

const sorted = (variations) => variations.map((each) => JSON.stringify(each)).sort();
const trees = fc
  .tuple(fc.constantFrom(...VARIANTS), fc.integer({ min: 1, max: 1e6 }))
  .map((each) => randomTree(...each));

it('variations survive a record, also as one line, and are written the same again', () => {
  const property = fc.property(trees, ({ game, tree }) => {
    const record = makeRecord(game, {}, '*', tree.variations);
    for (const text of [record, record.replaceAll('\n', ' ')]) {
      const { value } = readRecord(text);
      expect([value.game.moves, sorted(value.variations), value.notes]).toEqual([
        game.moves,
        sorted(tree.variations),
        [],
      ]);
      expect(makeRecord(value.game, {}, '*', value.variations)).toBe(record);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('deleting a variation’s last move, and playing it again, changes nothing', () => {
  const property = fc.property(trees, ({ tree }) => {
    for (const path of tree.variations.map((each) => pathOf(tree, each))) {
      const variations = withoutPath(tree, path);
      expect(sorted(variations)).not.toEqual(sorted(tree.variations));
      expect(sorted(withPath({ ...tree, variations }, path))).toEqual(sorted(tree.variations));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});

describe('round brackets', () => {
  const rules = rulesOf('nine');
  function read(text) {
    const { game, variations, notes } = readRecord(text, rules).value;
    const written = (moves) => moves.map((move) => makeNotation(rules.board, move)).join(' ');
    return [
      written(game.moves),
      ...variations.map(({ ply, moves }) => `${ply}: ${written(moves)}`),
      ...notes.map(({ text }) => text),
    ];
  }

  it.each([
    ['1. d6 f4 (b4 g4) 2. d2', ['1: b4 g4']],
    ['1. d6 f4 (1… B4!? {solid} 2.G4 $1) 2. d2', ['1: b4 g4']],
    ['1. d6 f4 (1. a1 g7) 2. d2', ['0: a1 g7']],
    ['1. d6 f4 (2. b4 g4) 2. d2', ['2: b4 g4']],
    ['1. d6 f4 (1... b4 is better) 2. d2', ['1: b4']],
    ['1. d6 f4 (b4 1-0) (g4) 2. d2', ['1: b4', '1: g4']],
    ['1. d6 f4 （b4） 2. d2', ['1: b4']],
    ['1. d6 f4 (g7 is threatened) () (a slip) (12) (0:35) 2. d2', []],
    ['1. d6 f4 (1... b4 2. d6 g4) 2. d2', ['1: b4', '1... b4 2. d6 g4']],
    ['1. d6 f4 (1... b4 and then 2. g4) 2. d2', ['1: b4', '1... b4 and then 2. g4']],
  ])('%s', (text, expected) => {
    expect(read(text)).toEqual(['d6 f4 d2', ...expected]);
  });

  it('follow a removal that is a word of its own, and PlayOK’s numbers', () => {
    expect(read('a1 b4 d1 f4 g1 xb4 (g1 xf4 d6) d2').slice(1)).toEqual(['4: g1xf4 d6']);
    expect(read('1. 5 14 (1... 11 2. 15) 2. 20').slice(1)).toEqual(['1: b4 g4']);
  });

  it('are bounded, however many or deep', () => {
    const { names } = rules.board;
    const lines = names.slice(2).flatMap((one) => names.slice(2).map((two) => `(${one} ${two})`));
    const many = read(`1. a7 d7 ${lines.join(' ')} 2. d2`);
    expect([many[0], many.length <= 1 + MAX_VARIATIONS + 3]).toEqual(['a7 d7 d2', true]);
    expect(read(`1. d6 f4 ${'(b4 '.repeat(30_000)}${')'.repeat(30_000)} 2. d2`).slice(0, 2)).toEqual([
      'd6 f4 d2',
      '1: b4',
    ]);
  });
});
