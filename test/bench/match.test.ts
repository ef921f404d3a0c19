import { expect, test } from 'vitest';
import { playMatch, summaryOf } from '../../bench/match-games.js';
import { openingsOf } from '../../bench/match-openings.js';
import { search } from '../../src/computer/search.js';
import {
  currentPosition,
  type Game,
  makeFen,
  makeGame,
  rulesOf,
  symmetriesOf,
  transformPosition,
} from '../../src/engine/index.js';

const nine = rulesOf('nine');

test('no opening for practice is a reserved one, even turned or mirrored', () => {
  const { reserved, practice } = openingsOf(nine);
  const images = (game: Game) =>
    symmetriesOf(nine.board).map((symmetry) => makeFen(nine.board, transformPosition(symmetry, currentPosition(game))));
  const taken = new Set(reserved.flatMap(images));
  expect(practice.flatMap(images).filter((fen) => taken.has(fen))).toEqual([]);
  expect(reserved.length + practice.length).toBe(552);
  expect(reserved.length).toBeGreaterThanOrEqual(100);
});

test('an opening is played with both colours', async () => {
  const perfect = (game: Game) => search(game, { depth: 20 }).move;
  const games = await playMatch([makeGame(rulesOf('three'))], perfect, perfect);
  expect(games.map(({ color, points }) => [color, points])).toEqual([
    [0, 1],
    [1, 0],
  ]);
});

test('an illegal move stops the match', async () => {
  const [opening] = openingsOf(nine).practice;
  const stubborn = () => opening.moves[0];
  await expect(playMatch([opening], stubborn, stubborn)).rejects.toThrow('is illegal after');
});

test('the interval treats a pair of games as one sample', () => {
  const summary = (...all: number[]) => summaryOf(all.map((points) => ({ points })));
  expect(summary(1, 0, 1, 0)).toBe('+2 =0 -2, 50.0% ± 0.0');
  expect(summary(1, 1, 0.5, 0.5)).toBe('+2 =2 -0, 75.0% ± 49.0');
});
