import { describe, expect, it } from 'vitest';
import { type Puzzle, puzzles } from '../../../src/computer/puzzles/catalogue.js';
import { defend } from '../../../src/computer/puzzles/defend.js';
import { forcedWin } from '../../../src/computer/puzzles/prover.js';
import { solve } from '../../../src/computer/puzzles/solve.js';
import { isLoss } from '../../../src/computer/tables/probe.js';
import { count } from '../../../src/engine/bits.js';
import { currentPosition, type Game, makeGame, outcomeOf, withMove } from '../../../src/engine/game.js';
import type { Move } from '../../../src/engine/move.js';
import { rulesOf } from '../../../src/engine/variant.js';
import { PUZZLE_THEMES } from '../../../src/model/puzzle.js';
import { setUp } from '../../engine/support.js';
import { freshTables } from '../tables/support.js';
import { nextGames, winsWithin } from './support.js';

const nine = rulesOf('nine');
const tables = freshTables(nine, { mostPieces: 7 });
const covered = puzzles().filter(({ rules, start }) => rules === nine && count(start.own | start.foe) <= 7);
const resultOf = (game: Game) => tables.probe(currentPosition(game));
const gameOf = ({ rules, start, line }: Puzzle, plies: number) => makeGame(rules, start, line.slice(0, plies));

describe('proofs', () => {
  it('works out every puzzle of up to seven pieces again', () => {
    expect(covered.length).toBeGreaterThan(50);
    for (const puzzle of covered) expect(solve(nine, puzzle.start, tables)).toEqual({ ok: true, value: puzzle });
  });

  it('finds the same win by search alone in a sample of every theme', () => {
    const sample = PUZZLE_THEMES.flatMap((theme) =>
      puzzles()
        .filter((puzzle) => puzzle.theme === theme && puzzle.winIn <= 4)
        .slice(0, 6),
    );
    expect(sample.length).toBe(24);
    for (const puzzle of sample) {
      const win = forcedWin(gameOf(puzzle, 0), puzzle.start.turn, { tables: undefined, nodes: 2_000_000 });
      expect(win).toEqual({ plies: puzzle.line.length, exact: true, move: puzzle.solution });
    }
  });

  it('agrees with plain minimax on easy puzzles', () => {
    for (const puzzle of puzzles()
      .filter(({ winIn }) => winIn === 2)
      .slice(0, 15)) {
      const winning = nextGames(gameOf(puzzle, 0)).filter((game) => winsWithin(game, puzzle.start.turn, 2));
      expect(winning.map(({ moves }) => moves[0])).toEqual([puzzle.solution]);
    }
  });

  it.each([
    ['otherMoveMayWin', 'a7 d7 c3', 'b6 e3 g1'],
    ['noProvenWin', 'a7 d6 c3 f2', 'b6 e3 g1'],
  ])('refuses a position as %s', (error, white, black) => {
    expect(solve(nine, currentPosition(setUp(nine, white, black)), tables)).toEqual({ ok: false, error });
  });
});

describe('defend', () => {
  const long = covered.filter(({ winIn }) => winIn >= 3);

  it('follows every intended line without tables', () => {
    for (const puzzle of puzzles()) {
      for (let ply = 1; ply < puzzle.line.length; ply += 2) expect(defend(gameOf(puzzle, ply))).toBe(puzzle.line[ply]);
    }
  });

  it('refuses every other first move', () => {
    for (const puzzle of puzzles()) {
      const accepted = nextGames(gameOf(puzzle, 0)).filter((game) => defend(game) !== undefined);
      expect(accepted.map(({ moves }) => moves[0])).toEqual([puzzle.solution]);
    }
  });

  it('accepts exactly the later moves that still win, slower ones too, and holds out longest', () => {
    let slower = 0;
    for (const puzzle of long.slice(0, 6)) {
      for (const game of nextGames(gameOf(puzzle, 4)).filter((next) => !outcomeOf(next))) {
        const reply = defend(game, tables);
        expect(reply !== undefined).toBe(isLoss(resultOf(game)));
        if (reply === undefined) continue;
        expect(resultOf(withMove(game, reply))).toBe(resultOf(game) - 1);
        if (resultOf(game) > puzzle.line.length - 5) slower++;
      }
    }
    expect(slower).toBeGreaterThan(0);
  });

  it('accepts a short win off the line without tables', () => {
    const games = long.flatMap((puzzle) =>
      nextGames(gameOf(puzzle, puzzle.line.length - 3)).filter(({ moves }) => moves.at(-1) !== puzzle.line.at(-3)),
    );
    const short = games.filter((game) => [2, 4].includes(resultOf(game))).slice(0, 5);
    expect(short.length).toBe(5);
    for (const game of short) expect(resultOf(withMove(game, defend(game) as Move))).toBe(resultOf(game) - 1);
  });

  it('refuses a win that the move count would cut off', () => {
    const puzzle = covered.find(({ start, winIn }) => winIn === 2 && count(start.foe) === 3) as Puzzle;
    const after = (quiet: number) => makeGame(nine, { ...currentPosition(gameOf(puzzle, 1)), quiet });
    expect(defend(after(98), tables)).toBeDefined();
    expect(defend(after(99), tables)).toBeUndefined();
  });
});
