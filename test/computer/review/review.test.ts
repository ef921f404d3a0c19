import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { falseClaims, forcesWin, isTrueMotif, losingPly } from '../../../bench/support/reviewClaims.js';
import { knowledgeOf } from '../../../src/computer/knowledge.js';
import { chooseMove } from '../../../src/computer/levels.js';
import { explain } from '../../../src/computer/review/explain.js';
import { conductReview, SLICE_NODES } from '../../../src/computer/review/plan.js';
import { mistakesOf } from '../../../src/computer/review/summary.js';
import { tryMove } from '../../../src/computer/review/trial.js';
import { loadTables } from '../../../src/computer/tables/cache.js';
import {
  currentPosition,
  gameAt,
  legalMoves,
  makeGame,
  opposite,
  outcomeOf,
  rulesOf,
  withMove,
} from '../../../src/engine/index.js';
import { gamesOf, play, seeded, setUp } from '../../engine/support.js';
import { reviewOf, WON_ALL_ALONG } from './support.js';

const [nine, six, three] = [rulesOf('nine'), rulesOf('six'), rulesOf('three')];
const directory = mkdtempSync(join(tmpdir(), 'merels-review-'));
const [solvedSix, solvedThree] = [six, three].map((rules) => knowledgeOf(rules, loadTables(rules, directory)));
afterAll(() => rmSync(directory, { recursive: true }));

function learnersGame(rules, seed) {
  let game = makeGame(rules);
  while (!outcomeOf(game)) game = withMove(game, chooseMove(game, 2 + (seed % 2), { ms: Infinity, seed }));
  return game;
}

describe('the order of the moments', () => {
  test('is the losing move, then missed wins, then the rest', async () => {
    const review = await reviewOf(play(makeGame(three), 'c2 a2 b2 b1 a3 c3 c2-c1'), solvedThree);
    expect(review.moments.map(({ ply, kind, played, better }) => [ply, kind, played.winsIn, better.winsIn])).toEqual([
      [5, 'losing', 1, undefined],
      [0, 'missedWin', 4, expect.any(Number)],
      [1, 'missedWin', undefined, 4],
    ]);
    expect(review).toMatchObject({ isExact: true, whiteChances: [1, 0, 0.5, 0.5, 0.5, 0.5, 1, 1] });
  });

  test('puts a late and small slip that lost before the great swings of the opening, by estimates too', () => {
    const game = play(makeGame(nine), 'a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4');
    // What the best other move scores at each ply, and at the end. White is lost after ply 12.
    const scores = [0, 400, 400, 400, 400, 400, 400, 0, 0, 0, 0, 0, -20, 0, -400];
    const assessments = scores.map((score, ply) => ({ other: ply, worth: { score } }));
    const [first, second] = mistakesOf(game, assessments);
    expect([first, second]).toMatchObject([{ kind: 'losing', ply: 12, isProven: false }, { kind: 'missedWin' }]);
  });

  test('names a second candidate only where the losing move is in doubt', () => {
    const game = play(makeGame(nine), 'a7 d7 g7 b6 d6 f6');
    const kindsWith = (lastChance) =>
      mistakesOf(
        game,
        [0, 0, 0, 0, lastChance, 0, -400].map((score, ply) => ({ other: ply, worth: { score } })),
      ).flatMap(({ kind, ply }) => (/losing/i.test(kind) ? `${kind} ${ply}` : []));
    expect([0, -100, -400].map(kindsWith)).toEqual([['losing 4'], ['losing 4', 'perhapsLosing 2'], ['losing 2']]);
  });

  test('has no losing move where the game was given up in a sound position', async () => {
    expect((await reviewOf(play(makeGame(nine), 'd6 f4 d2 b4'))).moments).toEqual([]);
  });

  test('has one where it was given up in a lost one', async () => {
    const { moments } = await reviewOf(play(makeGame(three), 'c2 a2 b2 b1 a3 c3'), solvedThree);
    expect(moments[0]).toMatchObject({ kind: 'losing', ply: 5, isProven: true });
  });
});

describe('claims', () => {
  test('with every value known, the losing move comes first, and all is proven and true', async () => {
    for (let seed = 0; seed < 12; seed++) {
      const game = learnersGame(six, seed);
      const { moments } = await reviewOf(game, solvedSix);
      if (outcomeOf(game).winner !== null) expect(moments[0].ply).toBe(losingPly(game, solvedSix.values));
      expect(moments.filter(({ isProven }) => !isProven)).toEqual([]);
      expect(moments.flatMap((moment) => falseClaims(game, moment, solvedSix.values))).toEqual([]);
    }
  });

  test('with none known, what is not called probable is true', async () => {
    const proofs = new Set();
    for (let seed = 0; seed < 4; seed++) {
      const game = learnersGame(six, seed);
      for (const moment of (await reviewOf(game)).moments) {
        proofs.add(moment.isProven);
        expect(falseClaims(game, moment, solvedSix.values)).toEqual([]);
      }
    }
    expect(proofs).toContain(false);
  });

  test('every win that a review claims can be forced in that many moves', async () => {
    const claims = new Set<string>();
    await fc.assert(
      fc.asyncProperty(gamesOf(three), async (game) => {
        for (const moment of (await reviewOf(game, solvedThree)).moments) {
          for (const [lead, name] of ['better', 'played'].entries()) {
            const { moves, winsIn } = moment[name];
            if (!(winsIn <= 4)) continue;
            claims.add(name);
            const after = withMove(gameAt(game, moment.ply), moves[0]);
            expect(forcesWin(after, game.positions[moment.ply + lead].turn, 2 * winsIn - 2 + lead)).toBe(true);
          }
        }
      }),
      seeded(40),
    );
    expect(claims.size).toBe(2);
  });

  const won = play(makeGame(three), 'a3 a1 c1 b2 c2 b1');
  const quickestWin = (game) => {
    const moves = legalMoves(three, currentPosition(game));
    const claims = moves.map((move) => explain(game, game.moves.length, moves[0], move, solvedThree).better.winsIn);
    return Math.min(...claims.map((winsIn) => winsIn ?? Infinity));
  };

  test('a win that the move count would cut short is not called forced', () => {
    expect(quickestWin(won)).toBe(2);
    expect(quickestWin(makeGame(three, { ...currentPosition(won), quiet: 98 }))).toBe(Infinity);
  });

  test('a won game that is left to be drawn by repetition has its missed win', async () => {
    const drawn = play(won, 'a3-b3 b2-c3 b3-a3 c3-b2 a3-b3 b2-c3 b3-a3 c3-b2');
    const { moments, whiteChances } = await reviewOf(drawn, solvedThree);
    expect(whiteChances.slice(-2)).toEqual([0, 0.5]);
    expect(moments.map(({ kind }) => kind)).toContain('missedWin');
    expect(moments.flatMap((moment) => falseClaims(drawn, moment, solvedThree.values))).toEqual([]);
  });

  test('a win is not called forced where a repetition might spoil it', () => {
    expect(quickestWin(play(won, 'a3-b3 b2-c3 b3-a3 c3-b2 a3-b3 b2-c3 b3-a3 c3-b2'))).toBe(Infinity);
  });
});

test("the moments of learners' games show what goes wrong", async () => {
  const shown = [];
  for (let seed = 0; seed < 4; seed++) {
    const game = learnersGame(nine, seed);
    for (const { ply, played, better } of (await reviewOf(game)).moments) {
      const player = game.positions[ply].turn;
      const [{ moves, motif }, side] = played.motif ? [played, opposite(player)] : [better, player];
      shown.push(!!motif && isTrueMotif(moves.reduce(withMove, gameAt(game, ply)), motif, side));
    }
  }
  expect(shown.length).toBeGreaterThan(8);
  expect(shown.filter(Boolean).length / shown.length).toBeGreaterThanOrEqual(0.8);
});

describe('accuracy', () => {
  test('has no figure where every move came to the same', async () => {
    const review = await reviewOf(play(makeGame(nine), 'd2 d6'));
    expect([review.isExact, review.accuracy]).toEqual([true, [null, null]]);
  });

  test.each([
    ['that was lost from the start', WON_ALL_ALONG, [100, null]],
    ['that made no move', 'b2', [100, null]],
    ['in a game without moves', '', [null, null]],
  ])('has no figure for a side %s', async (_, moves, accuracy) => {
    const game = moves ? play(makeGame(three), moves) : makeGame(three);
    expect((await reviewOf(game, solvedThree)).accuracy).toEqual(accuracy);
  });

  test('falls only for the side that errs', async () => {
    const [white, black] = (await reviewOf(play(makeGame(three), 'c2 b2'), solvedThree)).accuracy;
    expect([white < 10, black]).toEqual([true, 100]);
  });
});

describe('a move that is tried instead', () => {
  test('is judged exactly where the values are known', () => {
    const game = play(makeGame(three), 'c2');
    const [best] = play(makeGame(three), 'b2').moves;
    const verdicts = new Set();
    for (const [move, value] of solvedThree.values.valuesOfMoves(game.positions[0])) {
      const { verdict, isProven } = tryMove(game, 0, move, best, solvedThree);
      expect([verdict, isProven]).toEqual([['wrong', 'partly', 'right'][value + 1], true]);
      verdicts.add(verdict);
    }
    expect(verdicts.size).toBe(3);
  });

  test('is judged by the search elsewhere, and need not be the move that the review names', () => {
    const rules = rulesOf('nine', false);
    const start = setUp(rules, 'a7 d7 c3 e4', 'b2 f2 d5 g1', 'w 5 5');
    const [better, asGood, bad] = ['g7xb2', 'g7xf2', 'e5'].map((move) => play(start, move).moves[0]);
    const tried = (move) => tryMove(play(start, 'c5'), 0, move, better, knowledgeOf(rules, undefined));
    expect([asGood, bad].map(tried)).toMatchObject([
      { verdict: 'right', isProven: false, better: { moves: [asGood] } },
      { verdict: 'wrong', isProven: false },
    ]);
  });
});

test.each([
  [60, 1_700_000],
  [2000, 5_200_000],
])('%i plies that are all in doubt take at most %i nodes, in short slices', async (plies, limit) => {
  const start = setUp(nine, 'a7 b4 f6 e3', 'a1 d2 c5 g4');
  const round = play(start, 'a7-d7 a1-d1 d7-a7 d1-a1').moves;
  const moves = Array.from({ length: plies }, (_, ply) => round[ply % 4]);
  const game = makeGame(nine, start.positions[0], moves);
  // The last position is made a lost one, so that there is a losing move to hunt for.
  game.positions[plies] = { ...start.positions[0], own: 1 };
  const [slices, progress] = [[], []];
  const examiner = {
    async assess(wanted, nodes) {
      slices.push(wanted.length * nodes);
      return wanted.map((ply) => ({ other: ply, worth: { score: -150 } }));
    },
    explain: async () => ({}),
  };
  await conductReview(game, examiner, (fraction) => progress.push(fraction));
  expect(slices.reduce((sum, nodes) => sum + nodes)).toBeLessThan(limit);
  expect(Math.max(...slices)).toBeLessThanOrEqual(SLICE_NODES);
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(progress.at(-1)).toBe(1);
});
