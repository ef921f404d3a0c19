import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { knowledgeOf } from '../../../src/computer/knowledge.js';
import {
  CATALOGUE_FILE,
  catalogue,
  dailyEntry,
  firstRatingOf,
  makeCatalogue,
  puzzleOf,
} from '../../../src/computer/puzzles/catalogue.js';
import { count } from '../../../src/engine/bits.js';
import { currentPosition, type Game, makeGame, outcomeOf, withMove } from '../../../src/engine/game.js';
import { legalMoves } from '../../../src/engine/moves.js';
import type { Color } from '../../../src/engine/position.js';
import { rulesOf } from '../../../src/engine/variant.js';
import { DIFFICULTIES, difficultyOf, PUZZLE_THEMES } from '../../../src/model/puzzle.js';
import { weakestSolver } from '../../../tools/mine-games.js';
import { lineFrom } from '../../../tools/mine-line.js';
import { themesOf } from '../../../tools/mine-themes.js';
import { twinKey } from '../../../tools/mine-twins.js';
import { faultOf } from '../../../tools/prove-line.js';
import { freshTables } from '../tables/support.js';

const puzzles = catalogue().map(puzzleOf);
const [nine, six] = [rulesOf('nine'), rulesOf('six')];
const everyNth = (items, n) => items.filter((_, at) => at % n === 0);

/** Plain minimax over the referee's own verdicts, with repetition and the move count. */
function winsWithin(game: Game, winner: Color, plies: number): boolean {
  const outcome = outcomeOf(game);
  if (outcome || plies === 0) return outcome?.winner === winner;
  const moves = legalMoves(game.rules, currentPosition(game));
  const wins = (move) => winsWithin(withMove(game, move), winner, plies - 1);
  return currentPosition(game).turn === winner ? moves.some(wins) : moves.every(wins);
}

describe('the catalogue', () => {
  it('has 5,000 puzzles in under 600 kB, and is written as it is read', () => {
    const file = readFileSync(CATALOGUE_FILE, 'utf8');
    expect(puzzles.length).toBeGreaterThanOrEqual(5000);
    expect(file.length).toBeLessThan(600_000);
    expect(makeCatalogue(puzzles)).toBe(file.replaceAll('\r', ''));
  });

  it('has no twins', () => {
    expect(new Set(puzzles.map(({ rules, start }) => twinKey(rules, start))).size).toBe(puzzles.length);
  });

  it('has wins and draws from every phase, every theme and band, and some of Six Men’s Morris', () => {
    const countOf = (fits) => catalogue().filter(fits).length;
    for (const phase of ['placing', 'sliding', 'flying']) {
      for (const goal of ['win', 'draw']) {
        const found = countOf(
          (entry) => entry.variant === 'nine' && entry.goal === goal && entry.themes.includes(phase),
        );
        expect(found, `${goal} ${phase}`).toBeGreaterThan(100);
      }
    }
    for (const theme of PUZZLE_THEMES)
      expect(
        countOf(({ themes }) => themes.includes(theme)),
        theme,
      ).toBeGreaterThan(10);
    for (const band of DIFFICULTIES) {
      expect(
        countOf((entry) => difficultyOf(firstRatingOf(entry)) === band),
        band,
      ).toBeGreaterThan(1000);
    }
    expect(countOf(({ variant }) => variant === 'six')).toBeGreaterThan(300);
  });

  it('has legal lines that end with the solver’s move, and show their themes', () => {
    const faulty = puzzles.filter(({ rules, start, line, goal, themes }) => {
      const game = makeGame(rules, start, line);
      const isLegal = line.every((move, ply) => legalMoves(rules, game.positions[ply]).includes(move));
      return !isLegal || line.length % 2 === 0 || themesOf(game, goal).join() !== themes.join();
    });
    expect(faulty).toEqual([]);
  });

  it('gives no daily puzzle twice in two years, and no hard one', () => {
    const days = Array.from({ length: 730 }, (_, day) => dailyEntry(20_000 + day));
    expect(new Set(days).size).toBe(days.length);
    expect(days.filter((entry) => difficultyOf(firstRatingOf(entry)) === 'hard')).toEqual([]);
  });

  it('names the weakest level that solves each of a sample', () => {
    for (const { rules, start, line, asked, level } of everyNth(puzzles, 60)) {
      expect(weakestSolver(makeGame(rules, start, line), asked)).toBe(level);
    }
  });

  it('promises a win in two only where the referee bears it out', () => {
    const promised = puzzles.filter(({ winIn }) => winIn === 2);
    expect(promised.length).toBeGreaterThan(50);
    for (const { rules, start, line } of everyNth(promised, 4)) {
      expect(winsWithin(makeGame(rules, start, line.slice(0, 1)), start.turn, 2)).toBe(true);
    }
  });
});

describe.each([
  { rules: six, limits: {}, least: 300 },
  { rules: nine, limits: { mostPieces: 8 }, least: 100 },
])('against the tables of $rules.name', ({ rules, limits, least }) => {
  const { values } = knowledgeOf(rules, freshTables(rules, limits));
  const reached = puzzles.filter(
    ({ rules: own, start }) =>
      own === rules && (rules === six || (start.ownHand === 0 && count(start.own | start.foe) <= 8)),
  );

  it('every claim holds', () => {
    expect(reached.length).toBeGreaterThan(least);
    expect(reached.flatMap((puzzle) => faultOf(puzzle, values) ?? [])).toEqual([]);
  });

  it('a false claim is found', () => {
    const puzzle = reached.find(({ goal, asked, line }) => goal === 'win' && asked === 1 && line.length > 1);
    const other = legalMoves(rules, puzzle.start).find((move) => move !== puzzle.line[0]);
    for (const claim of [{ goal: 'draw' }, { asked: 2 }, { winIn: 1 }, { line: [other] }]) {
      expect(faultOf({ ...puzzle, ...claim }, values), JSON.stringify(claim)).toBeDefined();
    }
  });

  it('the miner finds the same line again in a sample', () => {
    for (const { start, goal, line, asked, winIn, themes } of everyNth(reached, 25)) {
      expect(lineFrom(rules, start, values)).toEqual({ goal, line, asked, winIn, themes });
    }
  });
});
