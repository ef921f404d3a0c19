// All that mining asks of the computer. Its levels up to 7 search by depth or nodes, so every run gives the same moves.
import { chooseMove } from '../src/computer/levels.js';
import { makeRandom, pick } from '../src/computer/random.js';
import { type Game, gameAt, makeGame, outcomeOf, withMove } from '../src/engine/game.js';
import type { Move } from '../src/engine/move.js';
import type { Position } from '../src/engine/position.js';
import type { Rules } from '../src/engine/variant.js';

const LEVELS = [1, 2, 3, 4, 5, 6, 7];
/** Level 1 plays as nobody would. */
const PLAYERS = LEVELS.slice(1);
const MOST_PLIES = 120;
const MOST_QUIET_PLIES = 24;
/** A level has whims, so it solves a puzzle if it does so with all but one of these. */
const SEEDS = [1, 2, 3, 4, 5];

/** A game between two levels, cut short once it goes nowhere. */
export function seededGame(rules: Rules, seed: number, start?: Position): Game {
  const random = makeRandom(seed);
  const levels = [pick(random, PLAYERS), pick(random, PLAYERS)];
  let game = makeGame(rules, start);
  for (let ply = 0; ply < MOST_PLIES && game.positions[ply].quiet < MOST_QUIET_PLIES && !outcomeOf(game); ply++) {
    game = withMove(game, chooseMove(game, levels[ply % 2], { ms: Infinity, seed: 1_000_003 * seed }));
  }
  return game;
}

/** A cheap sieve: a move that the strongest of these levels misses is no move for a puzzle. */
export function isFoundByComputer(game: Game, move: Move): boolean {
  return chooseMove(game, Math.max(...LEVELS), { ms: Infinity, seed: 0 }) === move;
}

/** The weakest level that finds each of the first side's first `asked` moves. */
export function weakestSolver(line: Game, asked: number): number | undefined {
  const solves = (level: number, seed: number): boolean =>
    line.moves
      .slice(0, 2 * asked)
      .every((move, ply) => ply % 2 === 1 || chooseMove(gameAt(line, ply), level, { ms: Infinity, seed }) === move);
  return LEVELS.find((level) => {
    let failures = 0;
    return SEEDS.every((seed) => solves(level, seed) || ++failures <= 1);
  });
}
