import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cannotLose, forcedWin } from '../../../src/computer/puzzles/prover.js';
import { type Coverage, coverageOf } from '../../../src/computer/tables/coverage.js';
import { DRAWN, isWin } from '../../../src/computer/tables/probe.js';
import { buildTables } from '../../../src/computer/tables/retrograde.js';
import { currentPosition, type Game, gameAt, makeGame, outcomeOf, withMove } from '../../../src/engine/game.js';
import { COLORS, opposite } from '../../../src/engine/position.js';
import { rulesOf } from '../../../src/engine/variant.js';
import { playPicks, seeded } from '../../engine/support.js';
import { winsWithin } from './support.js';

const three = rulesOf('three');
const tables = buildTables(coverageOf(three) as Coverage);
const HORIZON = 5;

function unfinished(game: Game) {
  return outcomeOf(game) ? gameAt(game, game.moves.length - 1) : game;
}

// Few different picks make the sides shuffle, so that repetitions and the move count come into play.
const picks = (most: number, maxLength: number) => fc.array(fc.noBias(fc.nat(most)), { minLength: 6, maxLength });
const games = fc
  .tuple(picks(99, 8), fc.constantFrom(0, 0, 84, 88, 92), picks(2, 12))
  .map(([opening, quiet, shuffling]) => {
    const start = currentPosition(unfinished(playPicks(makeGame(three), opening)));
    return unfinished(playPicks(makeGame(three, { ...start, quiet }), shuffling));
  });

it('finds the same short wins as plain minimax, draws included, with tables or without', () => {
  let spoiltByDraws = 0;
  const property = fc.property(games, fc.constantFrom(...COLORS), (game, winner) => {
    const lengths = Array.from({ length: HORIZON }, (_, plies) => plies + 1);
    const shortest = lengths.find((plies) => winsWithin(game, winner, plies));
    for (const known of [tables, undefined]) {
      const win = forcedWin(game, winner, { tables: known, nodes: 2000 });
      expect(win && win.plies <= HORIZON ? win.plies : undefined).toBe(shortest);
      if (win && shortest) expect(winsWithin(withMove(game, win.move), winner, shortest - 1)).toBe(true);
    }
    const afresh = makeGame(three, { ...currentPosition(game), quiet: 0 });
    if (!shortest && winsWithin(afresh, winner, HORIZON)) spoiltByDraws++;
  });
  fc.assert(property, seeded(600));
  expect(spoiltByDraws).toBeGreaterThan(0);
});

it('shows that a side cannot lose exactly where the tables say so', () => {
  const property = fc.property(games, (played) => {
    const position = { ...currentPosition(played), quiet: 0 };
    const game = makeGame(three, position);
    const result = tables.probe(position);
    expect(cannotLose(game, position.turn, { tables, nodes: 2000 })).toBe(result === DRAWN || isWin(result));
    expect(cannotLose(game, opposite(position.turn), { tables, nodes: 2000 })).toBe(!isWin(result));
  });
  fc.assert(property, seeded(200));
});

it('claims nothing when its budget runs out', () => {
  expect(forcedWin(makeGame(three), 0, { tables: undefined, nodes: 50 })).toBeUndefined();
  expect(cannotLose(makeGame(three), 0, { tables: undefined, nodes: 50 })).toBe(false);
  expect(forcedWin(makeGame(three), 0, { tables: undefined, nodes: 100_000 })).toMatchObject({ plies: 9, exact: true });
});
