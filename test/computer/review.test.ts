import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { assess } from '../../src/computer/assess.js';
import { type Assessment, makeReview } from '../../src/computer/review.js';
import { conductReview } from '../../src/computer/reviewPlan.js';
import { loadTables } from '../../src/computer/tables/cache.js';
import {
  type Color,
  currentPosition,
  type Game,
  gameAt,
  legalMoves,
  makeGame,
  outcomeOf,
  rulesOf,
  withMove,
} from '../../src/engine/index.js';
import { gamesOf, play, seeded, setUp } from '../engine/support.js';

const nine = rulesOf('nine');
const three = rulesOf('three');
const directory = mkdtempSync(join(tmpdir(), 'merels-review-'));
const tables = loadTables(three, directory);
afterAll(() => rmSync(directory, { recursive: true }));

const reviewOf = (game: Game) =>
  conductReview(
    game,
    async (plies, ms) => plies.map((ply) => assess(game, ply, ms, tables)),
    () => {},
  );

/** By the referee alone, draws included. */
function forcesWin(game: Game, winner: Color, plies: number): boolean {
  const outcome = outcomeOf(game);
  if (outcome || plies === 0) return outcome?.winner === winner;
  const position = currentPosition(game);
  const wins = (move: number) => forcesWin(withMove(game, move), winner, plies - 1);
  const moves = legalMoves(game.rules, position);
  return position.turn === winner ? moves.some(wins) : moves.every(wins);
}

function judged(better: number, best: number, played = best): Assessment {
  return { better, best: { chance: best }, played: { chance: played } };
}

describe('proofs', () => {
  test('a win that was let go, and a loss that was allowed', async () => {
    const { moments, whiteChances } = await reviewOf(play(makeGame(three), 'c2 a2 b2 b1 a3 c3 c2-c1'));
    expect(moments.map(({ ply, reason }) => [ply, reason])).toEqual([
      [0, { kind: 'allowsWin', moves: 4 }],
      [1, { kind: 'missedWin', moves: 4 }],
      [5, { kind: 'allowsWin', moves: 1 }],
    ]);
    expect(whiteChances).toEqual([1, 0, 0.5, 0.5, 0.5, 0.5, 1, 1]);
  });

  test('every win that a review claims can be forced in that many moves', async () => {
    const claims = new Set<string>();
    await fc.assert(
      fc.asyncProperty(gamesOf(three), async (game) => {
        for (const { ply, better, reason } of (await reviewOf(game)).moments) {
          if (!('moves' in reason) || reason.moves > 4) continue;
          claims.add(reason.kind);
          const missed = reason.kind === 'missedWin';
          const after = missed ? withMove(gameAt(game, ply), better) : gameAt(game, ply + 1);
          const winner = game.positions[missed ? ply : ply + 1].turn;
          expect(forcesWin(after, winner, 2 * reason.moves - (missed ? 2 : 1))).toBe(true);
        }
      }),
      seeded(60),
    );
    expect(claims.size).toBe(2);
  });

  const won = play(makeGame(three), 'a3 a1 c1 b2 c2 b1');

  test('a win that the move count would cut short is not claimed', () => {
    const { proven = 0 } = assess(won, won.moves.length, 50, tables).best;
    expect(proven).toBe(3);
    const late = makeGame(three, { ...currentPosition(won), quiet: 101 - proven });
    expect(assess(late, 0, 50, tables).best.proven).toBeUndefined();
  });

  test('nor is one that a repetition might spoil', () => {
    const repeated = play(won, 'a3-b3 b2-c3 b3-a3 c3-b2');
    expect(assess(repeated, repeated.moves.length, 50, tables).best.proven).toBeUndefined();
  });
});

describe('reasons', () => {
  test.each([
    ['missedMill', setUp(nine, 'a7 d7', 'b4 f2', 'w 7 7'), 'd6', 'g7xb4'],
    ['allowsMill', setUp(nine, 'b4 f2', 'a7 d7', 'w 7 7'), 'd6', 'g7'],
    ['losesMobility', makeGame(nine), 'a1', 'd6'],
    ['worse', makeGame(nine), 'd7', 'd6'],
    // Both moves close a mill, and both allow one.
    ['worse', setUp(nine, 'a7 d7', 'b4 f2', 'w 7 7'), 'g7xf2', 'g7xb4'],
    ['worse', setUp(nine, 'b4 f2 e5', 'a7 d7 a4', 'w 6 6'), 'g7', 'a1'],
  ])('%s', (kind, start, played, better) => {
    const [move] = play(start, better).moves;
    const { moments } = makeReview(play(start, played), [judged(move, 0.6, 0.3), judged(0, 0.7)]);
    expect(moments).toEqual([{ ply: 0, better: move, reason: { kind } }]);
  });
});

describe('the summary', () => {
  const game = play(makeGame(nine), 'a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4');
  const others = play(makeGame(nine), 'e4 f4 g4 e3 c3 b2 d3 d2 f2 g1 a1 d1').moves;
  const withLosses = (losses: number[], whiteAtEnd = 0.5, better = others) =>
    makeReview(game, [
      ...better.map((move, ply) => judged(move, 0.6, 0.6 - (losses[ply] ?? 0))),
      judged(0, whiteAtEnd),
    ]);
  const pliesOf = ({ moments }: ReturnType<typeof makeReview>) => moments.map(({ ply }) => ply);

  test('keeps the four worst moves, in the order of the game', () => {
    expect(pliesOf(withLosses([0.2, 0, 0.5, 0.15, 0.3, 0.01, 0.4, 0.25]))).toEqual([2, 4, 6, 7]);
  });

  test('shows small slips only to the side that lost', () => {
    expect([0.5, 0.02, 0.98].map((end) => pliesOf(withLosses([0.06, 0.06], end)))).toEqual([[], [0], [1]]);
  });

  test('tells of one missed move once', () => {
    expect(pliesOf(withLosses([0.2, 0, 0.3, 0, 0.2], 0.5, Array(12).fill(others[0])))).toEqual([2]);
  });

  test("chances are White's, and only the side that errs loses accuracy", () => {
    const { whiteChances, accuracy } = withLosses([0, 0.3]);
    expect(whiteChances.slice(0, 3)).toEqual([0.6, 0.4, 0.6]);
    expect(accuracy).toEqual([100, 61]);
  });

  test('a game without moves has nothing to fault', async () => {
    expect(await reviewOf(makeGame(three))).toEqual({ whiteChances: [1], accuracy: [100, 100], moments: [] });
  });
});

describe('the time budget', () => {
  /** Reviews on a clock that only searches and waits between slices move. */
  async function simulate(plies: number, waitMs: number) {
    const start = setUp(nine, 'a7 b4 f6 e3', 'a1 d2 c5 g4');
    const round = play(start, 'a7-d7 a1-d1 d7-a7 d1-a1').moves;
    const moves = Array.from({ length: plies }, (_, ply) => round[ply % 4]);
    const run = { clock: 0, longestSlice: 0, progress: [] as number[] };
    const assessor = async (slice: readonly number[], ms: number) => {
      run.clock += waitMs + slice.length * ms;
      run.longestSlice = Math.max(run.longestSlice, slice.length * ms);
      return slice.map((ply) => judged(moves[ply], 0.6, 0.3));
    };
    const game = makeGame(nine, start.positions[0], moves);
    await conductReview(
      game,
      assessor,
      (fraction) => run.progress.push(fraction),
      () => run.clock,
    );
    return run;
  }

  test.each([
    [60, 0, 7000],
    [60, 300, 10_000],
    [2000, 0, 23_000],
    [2000, 300, 30_000],
  ])('%i plies, with %i ms of other work between slices, are planned within %i ms', async (plies, waitMs, limit) => {
    const { clock, longestSlice, progress } = await simulate(plies, waitMs);
    expect(clock).toBeLessThan(limit);
    expect(longestSlice).toBeLessThanOrEqual(250);
    expect(progress).toEqual(progress.toSorted((a, b) => a - b));
    expect(progress.at(-1)).toBe(1);
  });
});
