import { describe, expect, test } from 'vitest';
import {
  BLACK,
  currentPosition,
  type Game,
  gameAt,
  makeGame,
  materialOf,
  outcomeOf,
  rulesOf,
  WHITE,
} from '../../src/engine/index.js';
import { legalIn, play, setUp, wander } from './support.js';

const nine = rulesOf('nine');
const twelve = rulesOf('twelve');
const morabaraba = rulesOf('morabaraba');

const startingWith = (game: Game, text: string) => legalIn(game).filter((move) => move.startsWith(text));

function afterQuietPlies(game: Game, quiet: number): Game {
  return makeGame(game.rules, { ...currentPosition(game), quiet });
}

describe('mills', () => {
  test('a mill on the last placement takes a piece for the side that closed it', () => {
    const game = setUp(nine, 'b6 d6 c3 e3 a4 g4 d2 f2 d5', 'a7 d7 a1 g1 b4 f4 e5 c5', 'b 0 1');
    expect(legalIn(game)).not.toContain('g7');
    const after = currentPosition(play(game, 'g7xd6'));
    expect([after.turn, materialOf(after, WHITE), materialOf(after, BLACK)]).toEqual([WHITE, 8, 9]);
  });

  test('two mills at once take one piece', () => {
    const game = setUp(nine, 'd7 g7 a4 a1', 'b6 d5 f4 d2', 'w 5 5');
    expect(startingWith(game, 'a7')).toEqual(['a7xb6', 'a7xd2', 'a7xd5', 'a7xf4']);
    expect(currentPosition(play(game, 'a7xb6')).turn).toBe(BLACK);
  });

  test('a piece in a mill is safe, unless all are', () => {
    expect(startingWith(setUp(nine, 'a7 d7 g4 b4', 'a1 d1 g1 d5'), 'g4-g7')).toEqual(['g4-g7xd5']);
    expect(startingWith(setUp(nine, 'a7 d7 g4 b4', 'a1 d1 g1'), 'g4-g7')).toEqual(['g4-g7xa1', 'g4-g7xd1', 'g4-g7xg1']);
  });

  test('a mill that is opened and closed takes again', () => {
    const game = play(setUp(nine, 'a7 d7 g7 b4', 'a1 d2 e3 c5'), 'g7-g4 a1-d1');
    expect(legalIn(game)).toContain('g4-g7xd1');
  });

  test('a piece that slides along a line is not its own partner', () => {
    expect(startingWith(setUp(nine, 'a7 d7 b4 f2', 'a1 d2 e3 c5'), 'd7-g7')).toEqual(['d7-g7']);
  });

  test('diagonals are mills in twelve but not in nine, and the joining lines of six are none', () => {
    expect(startingWith(setUp(twelve, 'a7 b6', 'd1 g4', 'w 10 10'), 'c5')).toEqual(['c5xd1', 'c5xg4']);
    expect(startingWith(setUp(nine, 'a7 b6', 'd1 g4', 'w 7 7'), 'c5')).toEqual(['c5']);
    expect(startingWith(setUp(rulesOf('six'), 'c5 c4', 'a1 e3', 'w 4 4'), 'c2')).toEqual(['c2']);
  });
});

describe('moving', () => {
  test('only three pieces and an empty hand fly, and only if flying is on', () => {
    expect(legalIn(setUp(nine, 'a7 d6 f2', 'a1 d2 e3 c5'))).toContain('a7-g1');
    expect(legalIn(setUp(nine, 'a7 d6 f2 b4', 'a1 d2 e3'))).not.toContain('a7-g1');
    expect(legalIn(setUp(rulesOf('nine', false), 'a7 d6 f2', 'a1 d2 e3 c5'))).not.toContain('a7-g1');
    expect(legalIn(setUp(rulesOf('lasker'), 'a7 d6 f2', 'a1 d2 e3', 'w 1 1'))).not.toContain('a7-g1');
  });

  test('Lasker Morris may place or slide', () => {
    expect(legalIn(play(makeGame(rulesOf('lasker')), 'a7 g1'))).toEqual(expect.arrayContaining(['d6', 'a7-d7']));
  });
});

describe("Morabaraba's ban", () => {
  const [white, black] = ['a7 d7 g7 b6 f6', 'a1 d2 e3 c4 g4 f2 b4'];

  test('keeps a piece from closing the mill that it just left, for one turn', () => {
    const game = play(setUp(morabaraba, white, black), 'd7-d6xf2 a1-d1');
    expect(startingWith(game, 'd6-d7')).toEqual([]);
    expect(legalIn(play(game, 'a7-a4 d1-a1 a4-a7 a1-d1'))).toContain('d6-d7xd1');
    expect(legalIn(play(setUp(twelve, white, black), 'd7-d6xf2 a1-d1'))).toContain('d6-d7xd1');
  });

  test('does not apply to a piece that left no standing mill', () => {
    const game = play(setUp(morabaraba, 'a7 d7 g4 b6 f6', 'a1 d2 e3 c4 f2 b4'), 'd7-d6xf2 a1-d1');
    expect(currentPosition(game).ownBan).toBe(game.positions[0].ownBan);
    expect(legalIn(game)).toContain('d6-d7');
  });

  test('lets the piece go back once the first mill is broken', () => {
    const game = play(setUp(morabaraba, white, 'a1 d1 g4 c4 e3 b4'), 'd7-d6xe3 g4-g1xa7');
    expect(startingWith(game, 'd6-d7')).toEqual(['d6-d7']);
  });
});

describe('endings', () => {
  test('two pieces lose', () => {
    const game = play(setUp(nine, 'a7 d7 g4 b4', 'a1 d2 e3'), 'g4-g7xa1');
    expect(outcomeOf(game)).toEqual({ rule: 'twoPieces', winner: WHITE });
    expect(legalIn(game)).toEqual([]);
  });

  test('pieces in hand count', () => {
    expect(outcomeOf(play(makeGame(nine), 'a7 a1 d7 d1 g7xa1'))).toBeUndefined();
  });

  test('a blocked side loses, also straight after placing', () => {
    const game = play(setUp(nine, 'a7 g7 a1 g1', 'd7 a4 g4 d5 b4', 'b 0 1'), 'd1');
    expect(outcomeOf(game)).toEqual({ rule: 'blocked', winner: BLACK });
  });

  test('three hemmed-in pieces lose only without flying', () => {
    const outcome = (flying: boolean) => outcomeOf(setUp(rulesOf('nine', flying), 'a7 g7 a1', 'd7 a4 g4 d1'));
    expect([outcome(true), outcome(false)]).toEqual([undefined, { rule: 'blocked', winner: BLACK }]);
  });

  test('the first mill wins three, and takes nothing', () => {
    const game = play(makeGame(rulesOf('three')), 'b2 a2 a1 b1 c3');
    expect(outcomeOf(game)).toEqual({ rule: 'firstMill', winner: WHITE });
    expect(materialOf(currentPosition(game), BLACK)).toBe(3);
  });

  test.each([twelve, morabaraba])('a full board is a draw in $variant', (rules) => {
    const game = play(makeGame(rules), 'a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 e3 c3 b2 d3 d2 f2 g1 a1 d1');
    expect(outcomeOf(game)).toEqual({ rule: 'fullBoard', winner: null });
  });

  test('the third time that a position stands is a draw', () => {
    const shuffle = 'a7-d7 a1-d1 d7-a7 d1-a1';
    const game = play(setUp(nine, 'a7 b4 f6 e3', 'a1 d2 c5 g4'), `${shuffle} ${shuffle}`);
    expect(outcomeOf(gameAt(game, 7))).toBeUndefined();
    expect(outcomeOf(game)).toEqual({ rule: 'repetition', winner: null });
  });

  test.each([
    ['fiftyMoves', 100, setUp(nine, 'a7 b4 f6 e3', 'a1 d2 c5 g4')],
    ['fiftyMoves', 100, setUp(morabaraba, 'a7 b4 f6 e3', 'a1 d2 c5 g4')],
    ['fiftyMoves', 100, setUp(twelve, 'a7 b4 f6', 'a1 d2 c5 g4')],
    ['fiftyMoves', 40, setUp(rulesOf('nine', true, 20), 'a7 b4 f6 e3', 'a1 d2 c5 g4')],
    ['fiftyMoves', 60, setUp(rulesOf('morabaraba', true, 30), 'a7 b4 f6 e3', 'a1 d2 c5 g4')],
    ['tenMoves', 20, setUp(rulesOf('morabaraba', true, 20), 'a7 b4 f6', 'a1 d2 c5 g4')],
    ['tenMoves', 20, setUp(morabaraba, 'a7 b4 f6', 'a1 d2 c5 g4')],
    ['tenMoves', 20, setUp(morabaraba, 'a7 b4 f6 e3', 'a1 d2 c5')],
  ])('%s draws after %i quiet plies', (rule, plies, start) => {
    const game = wander(start, plies) as Game;
    expect(outcomeOf(gameAt(game, plies - 1))).toBeUndefined();
    expect(outcomeOf(game)).toEqual({ rule, winner: null });
  });

  test('a removal or a placement starts the count again', () => {
    const removal = play(afterQuietPlies(setUp(nine, 'a7 d7 g4 b4', 'a1 d2 e3 c5'), 99), 'g4-g7xa1');
    const placement = play(afterQuietPlies(setUp(rulesOf('lasker'), 'a7 d6', 'a1 d2', 'w 8 8'), 99), 'g4');
    expect([removal, placement].map((game) => currentPosition(game).quiet)).toEqual([0, 0]);
  });

  test('a win on the last counted move comes before the draw', () => {
    const game = play(afterQuietPlies(setUp(nine, 'a7 g7 a1 g1', 'd7 a4 g4 d2', 'b 0 0'), 99), 'd2-d1');
    expect(outcomeOf(game)).toEqual({ rule: 'blocked', winner: BLACK });
  });
});
