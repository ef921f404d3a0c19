import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { selfPlayEvaluation } from '../../src/computer/evaluation.js';
import { provenPlies, search } from '../../src/computer/search.js';
import { coverageOf } from '../../src/computer/tables/coverage.js';
import { buildTables } from '../../src/computer/tables/retrograde.js';
import {
  currentPosition,
  type Game,
  gameAt,
  legalMoves,
  makeGame,
  outcomeOf,
  rulesOf,
  withMove,
} from '../../src/engine/index.js';
import { anyGame, notationOf, play, seeded, setUp } from '../engine/support.js';

const nine = rulesOf('nine');
const openGame = fc
  .tuple(anyGame, fc.nat(5))
  .map(([game, back]) => gameAt(game, Math.max(0, game.moves.length - 1 - back)));

function movesIn(game: Game) {
  return legalMoves(game.rules, currentPosition(game));
}

/** By the referee's rules alone: whether the side to move wins within an odd number of plies, or loses within an even. */
function isForced(game: Game, plies: number): boolean {
  const outcome = outcomeOf(game);
  if (outcome) return outcome.winner !== null && plies % 2 === 0;
  if (plies === 0) return false;
  return movesIn(game)[plies % 2 ? 'some' : 'every']((move) => isForced(withMove(game, move), plies - 1));
}

function withQuiet(game: Game, quiet: number): Game {
  return makeGame(game.rules, { ...currentPosition(game), quiet });
}

describe('in any game', () => {
  test('the line is playable and starts with the move', () => {
    fc.assert(
      fc.property(openGame, (game) => {
        const { move, line } = search(game, { nodes: 2000 });
        expect(line[0]).toBe(move);
        line.reduce((before, next) => {
          expect(outcomeOf(before)).toBeUndefined();
          expect(movesIn(before)).toContain(next);
          return withMove(before, next);
        }, game);
      }),
      seeded(200),
    );
  });

  test('a claimed proof holds, and a win in one is never missed', () => {
    let proofs = 0;
    fc.assert(
      fc.property(openGame, (game) => {
        const plies = provenPlies(search(game, { depth: 5 }).score);
        expect(plies === 1).toBe(isForced(game, 1));
        if (plies === undefined || Math.abs(plies) > 4) return;
        proofs++;
        expect(plies > 0).toBe(plies % 2 !== 0);
        expect(isForced(game, Math.abs(plies))).toBe(true);
      }),
      seeded(300),
    );
    expect(proofs).toBeGreaterThan(30);
  });
});

test('a search without a clock does not depend on the searches before it', () => {
  const game = play(makeGame(nine), 'd6 f4 b4');
  const first = search(game, { nodes: 5000 });
  for (let round = 0; round < 260; round++) {
    search(makeGame(rulesOf('twelve')), { nodes: 100 });
    if (round % 2 === 0) expect(search(game, { nodes: 5000 })).toEqual(first);
  }
});

test('each limit ends the search, after depth 1 at the least', () => {
  const depths: number[] = [];
  search(makeGame(nine), { depth: 4 }, { onDepth: ({ depth }) => depths.push(depth) });
  expect(depths).toEqual([1, 2, 3, 4]);
  expect(search(makeGame(nine), { nodes: 10_000 }).nodes).toBeLessThan(10_200);
  expect(search(makeGame(nine), { ms: 0 }).depth).toBe(1);
});

test('there must be a move', () => {
  expect(() => search(makeGame(nine), { depth: 1 }, { only: [] })).toThrow('no move');
});

describe('with a win in one', () => {
  const game = setUp(nine, 'a7 d7 g4 b2', 'c5 e3 d1');
  const win = search(game, { depth: 3 }).move;

  test('`only` can rule it out', () => {
    const only = movesIn(game).filter((move) => !notationOf(game, [move])[0].includes('x'));
    expect(only).toContain(search(game, { depth: 3 }, { only }).move);
  });

  test('no bias outweighs it', () => {
    const { score } = search(game, { depth: 3 }, { bias: (move) => (move === win ? -900 : 0) });
    expect(provenPlies(score)).toBe(1);
  });

  test('it comes before the move-count draw', () => {
    expect(provenPlies(search(withQuiet(game, 99), { depth: 3 }).score)).toBe(1);
  });
});

test('a bias picks the move and stays out of its score', () => {
  const game = makeGame(nine);
  const [corner] = movesIn(game);
  const liked = search(game, { depth: 1 }, { bias: (move) => (move === corner ? 500 : 0) });
  expect(liked).toMatchObject({ move: corner, score: search(game, { depth: 1 }, { only: [corner] }).score });
});

describe('draws', () => {
  const ahead = setUp(nine, 'a7 g7 b4 f4 a1 g1 d6', 'c5 e3 d2 c3', 'b 0 0');

  test('the side that is behind takes a third repetition', () => {
    const start = setUp(nine, 'a7 g7 b4 f4 a1 g1 d6', 'c5 e3 d2 c3');
    const result = search(play(start, 'a7-a4 c5-c4 a4-a7 c4-c5 a7-a4 c5-c4 a4-a7'), { depth: 4 });
    expect(notationOf(start, [result.move])).toEqual(['c4-c5']);
    expect(result.score).toBeCloseTo(0);
  });

  test('the side that is ahead avoids it', () => {
    const game = play(ahead, 'c5-c4 a7-a4 c4-c5 a4-a7 c5-c4 a7-a4 c4-c5');
    const { move } = search(game, { depth: 4 });
    expect(outcomeOf(withMove(game, move))).toBeUndefined();
  });

  test('the move count ends an advantage, and contempt prices the draw', () => {
    const evaluation = selfPlayEvaluation(nine);
    expect(search(ahead, { depth: 4 }, { evaluation }).score).toBeLessThan(-50);
    expect(search(withQuiet(ahead, 99), { depth: 4 }, { evaluation }).score).toBeCloseTo(0);
    expect(search(withQuiet(ahead, 99), { depth: 4 }, { evaluation, contempt: 25 }).score).toBe(-25);
  });
});

describe('with tables', () => {
  const rules = rulesOf('three');
  const tables = buildTables(coverageOf(rules) ?? expect.unreachable());

  test("Three Men's Morris is won in nine plies, as a search without them also proves", () => {
    expect(provenPlies(search(makeGame(rules), { depth: 1 }, { tables }).score)).toBe(9);
    expect(provenPlies(search(makeGame(rules), { depth: 20 }).score)).toBe(9);
  });

  test('a win that the move count could cut short is no proof', () => {
    let game = makeGame(rules);
    while (game.moves.length < 6) game = withMove(game, search(game, { depth: 1 }, { tables }).move);
    expect(provenPlies(search(withQuiet(game, 97), { depth: 9 }, { tables }).score)).toBe(3);
    expect(provenPlies(search(withQuiet(game, 98), { depth: 9 }, { tables }).score)).toBeUndefined();
  });
});

describe('several lines', () => {
  test('start with different moves, best first, and can be played', () => {
    fc.assert(
      fc.property(openGame, (game) => {
        fc.pre(!outcomeOf(game));
        const { lines, move, score } = search(game, { nodes: 3000 }, { lines: 3 });
        const scores = lines.map((line) => line.score);
        expect(new Set(lines.map(({ line }) => line[0])).size).toBe(Math.min(3, movesIn(game).length));
        expect(scores).toEqual(scores.toSorted((a, b) => b - a));
        expect([lines[0].line[0], scores[0]]).toEqual([move, score]);
        for (const { line } of lines) {
          line.reduce((before, next) => {
            expect(movesIn(before)).toContain(next);
            return withMove(before, next);
          }, game);
        }
      }),
      seeded(100),
    );
  });

  test('each have the score that their move has alone', () => {
    const game = play(makeGame(nine), 'd6 f4 d2 b4 b6 f6');
    for (const { score, line } of search(game, { depth: 2 }, { lines: 4 }).lines) {
      expect(score).toBe(search(game, { depth: 2 }, { only: [line[0]] }).score);
    }
  });
});

test('an interruption ends a search that has no other limit', () => {
  let asked = 0;
  expect(search(makeGame(nine), { isInterrupted: () => ++asked > 10 }).nodes).toBeLessThan(10_000);
});
