import fc from 'fast-check';
import { expect, test } from 'vitest';
import { playMatch } from '../../bench/match-games.js';
import { openingsOf } from '../../bench/match-openings.js';
import { chooseMove, TOP_LEVEL, think } from '../../src/computer/levels.js';
import { coverageOf } from '../../src/computer/tables/coverage.js';
import { DRAWN, isWin } from '../../src/computer/tables/probe.js';
import { buildTables } from '../../src/computer/tables/retrograde.js';
import { chanceOfSlip } from '../../src/computer/traps.js';
import {
  currentPosition,
  type Game,
  gameAt,
  legalMoves,
  makeGame,
  outcomeOf,
  positionAfter,
  rulesOf,
  VARIANTS,
  withMove,
} from '../../src/engine/index.js';
import { anyGame, gamesOf, notationOf, seeded, setUp } from '../engine/support.js';

const nine = rulesOf('nine');
const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);
const SEEDS = Array.from({ length: 12 }, (_, seed) => seed);

function choose(game: Game, level: number, seed: number) {
  return think(game, level, { ms: Infinity, seed }, { nodes: 8000 }).move;
}

function choices(game: Game, level: number) {
  return notationOf(game, [...new Set(SEEDS.map((seed) => choose(game, level, seed)))]);
}

test('every level finds a legal move in every variant, even with no time', () => {
  fc.assert(
    fc.property(anyGame, fc.constantFrom(...LEVELS), fc.nat(), (played, level, seed) => {
      const game = gameAt(played, Math.max(0, played.moves.length - 1));
      expect(legalMoves(game.rules, currentPosition(game))).toContain(chooseMove(game, level, { ms: 0, seed }));
    }),
    seeded(200),
  );
});

test.each(LEVELS)('level %i opens in several ways, and the seed decides which', (level) => {
  expect(choices(makeGame(nine), level).length).toBeGreaterThan(2);
  expect(choices(makeGame(nine), level)).toEqual(choices(makeGame(nine), level));
});

test.each(LEVELS.slice(2))('level %i closes a plain mill and blocks one', (level) => {
  const closing = setUp(nine, 'b6 f6 d7 b2 e3 g1', 'd5 a4 c3 f2 g4 d1');
  expect(choices(closing, level).filter((move) => !move.includes('x'))).toEqual([]);
  expect(choices(setUp(nine, 'd7 b2 e3 c5 f2', 'b6 f6 d5 g1 a4'), level)).toEqual(['d7-d6']);
});

test.each(VARIANTS)('level 5 beats level 1 at %s', async (variant) => {
  let seed = 0;
  const at = (level: number) => (game: Game) => choose(game, level, seed++);
  const games = await playMatch(openingsOf(rulesOf(variant)).practice.slice(0, 30), at(5), at(1));
  expect(games.reduce((sum, { points }) => sum + points, 0)).toBeGreaterThan(0.7 * games.length);
});

test('the top level turns seven pieces against three into a win', () => {
  let game = setUp(nine, 'a7 g7 b6 e4 d5 c3 d2', 'a1 e3 f2');
  while (!outcomeOf(game)) game = withMove(game, choose(game, TOP_LEVEL, 1));
  expect(outcomeOf(game)).toEqual({ rule: 'twoPieces', winner: 0 });
});

test('in a drawn ending the top level keeps the draw, and sets the likeliest trap', () => {
  const rules = rulesOf('three', true);
  const tables = buildTables(coverageOf(rules) ?? expect.unreachable());
  let traps = 0;
  fc.assert(
    fc.property(gamesOf(rules), fc.nat(4), (played, ply) => {
      const game = gameAt(played, Math.min(ply, played.moves.length));
      const position = currentPosition(game);
      fc.pre(tables.probe(position) === DRAWN);
      const chosen = positionAfter(rules, position, chooseMove(game, TOP_LEVEL, { ms: 100, seed: ply, tables }));
      const chances = legalMoves(rules, position)
        .map((move) => positionAfter(rules, position, move))
        .filter((next) => !isWin(tables.probe(next)))
        .map((next) => chanceOfSlip(rules, tables, next));
      expect(tables.probe(chosen)).toBe(DRAWN);
      expect(chanceOfSlip(rules, tables, chosen)).toBeGreaterThan(Math.max(...chances) - 0.03);
      if (Math.min(...chances) < Math.max(...chances) - 0.03) traps++;
    }),
    seeded(100),
  );
  expect(traps).toBeGreaterThan(10);
});
