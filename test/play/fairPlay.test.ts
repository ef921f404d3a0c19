import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeRandom, pick } from '../../src/computer/random.js';
import {
  currentPosition,
  gameAt,
  legalMoves,
  makeGame,
  makePosition,
  outcomeOf,
  parseFen,
  rulesOf,
  symmetriesOf,
  takes,
  transformPosition,
  VARIANTS,
  withMove,
} from '../../src/engine/index.js';
import { Refused } from '../../src/play/problem.js';
import { requireFairHelp } from '../../src/play/training/fairPlay.js';
import { positionOf } from '../support/games.js';

/** Random moves, stopping short of any that ends the game. */
function playOn(start, plies, random) {
  let game = start;
  for (let ply = 0; ply < plies; ply++) {
    const next = withMove(game, pick(random, legalMoves(game.rules, currentPosition(game))));
    if (outcomeOf(next)) break;
    game = next;
  }
  return game;
}

/** Whether a user whose one game is this slow one is refused help with these positions. */
function isWithheld(game, { board }, positions) {
  const games = { runningAgainstPeople: () => [1], get: () => ({ ...game, kind: 'game', rated: true, clock: null }) };
  try {
    requireFairHelp(
      {
        store: {
          games,
          players: { get: () => ({ dailyAttemptId: null }) },
          puzzleAttempts: { openAnywhere: () => [] },
        },
      },
      { userId: '1' },
      board,
      positions,
    );
    return false;
  } catch (error) {
    if (error instanceof Refused) return true;
    throw error;
  }
}

describe('a slow game', () => {
  it('withholds all within two plies, however it is mirrored, coloured or ruled', () => {
    const rules = fc.tuple(fc.constantFrom(...VARIANTS), fc.boolean()).map((choice) => rulesOf(...choice));
    const property = fc.property(
      rules,
      fc.integer({ min: 1, max: 1e9 }),
      fc.integer({ min: 5, max: 120 }),
      fc.integer({ min: -2, max: 2 }),
      (played, seed, plies, distance) => {
        const random = makeRandom(seed);
        const game = playOn(makeGame(played), plies, random);
        fc.pre(game.moves.length >= 5);
        const near = distance < 0 ? gameAt(game, game.moves.length + distance) : playOn(game, distance, random);
        const alike = VARIANTS.map((id) => rulesOf(id)).filter(({ board }) => board.size === played.board.size);
        const other = pick(random, alike);
        for (const symmetry of symmetriesOf(played.board)) {
          const { own, foe } = transformPosition(symmetry, currentPosition(near));
          const sides = random() < 0.5 ? [own, foe] : [foe, own];
          const hands = [pick(random, [0, 1, 2]), pick(random, [0, 1, 2])];
          expect(isWithheld(game, other, [makePosition(pick(random, [0, 1]), ...sides, ...hands)])).toBe(true);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('withholds every position that two plies can reach, with or without a piece taken', () => {
    const rules = rulesOf('nine');
    const game = makeGame(rules, parseFen(rules, positionOf('a1 d1 g4 c4', 'a7 d7 f2')).value);
    const after = (from) => legalMoves(rules, currentPosition(from)).map((move) => withMove(from, move));
    const reached = after(game).flatMap(after);
    expect(reached.some(({ moves }) => takes(moves[1]))).toBe(true);
    expect(reached.filter((next) => !isWithheld(game, rules, [currentPosition(next)]))).toEqual([]);
  });

  it('withholds nothing three plies away, or on another board', () => {
    const random = makeRandom(1);
    const long = playOn(makeGame(rulesOf('nine')), 11, random);
    const game = gameAt(long, 8);
    expect(long.positions.flatMap((position, ply) => (isWithheld(game, game.rules, [position]) ? ply : []))).toEqual([
      6, 7, 8, 9, 10,
    ]);
    expect(isWithheld(game, rulesOf('six'), [currentPosition(game)])).toBe(false);
  });

  it('withholds from ply 3 of a usual start, and from the start of a set position', () => {
    const { rules, moves, positions } = playOn(makeGame(rulesOf('nine')), 6, makeRandom(2));
    const withheldBy = (game) => positions.flatMap((position, ply) => (isWithheld(game, rules, [position]) ? ply : []));
    expect(withheldBy(makeGame(rules, positions[0], moves.slice(0, 2)))).toEqual([]);
    expect(withheldBy(makeGame(rules, positions[0], moves.slice(0, 3)))).toEqual([3, 4, 5]);
    expect(withheldBy(makeGame(rules, positions[2]))).toEqual([2, 3, 4]);
  });

  it('stands in the way of few other games', () => {
    const random = makeRandom(3);
    const start = makeGame(rulesOf('nine'));
    const met = Array.from({ length: 500 }, (_, index) =>
      isWithheld(playOn(start, index % 25, random), start.rules, playOn(start, 40, random).positions),
    );
    expect(met.filter(Boolean).length).toBeLessThan(10);
  });
});
