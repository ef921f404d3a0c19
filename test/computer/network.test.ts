import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { playLevels } from '../../bench/support/levelGames.js';
import { selfPlayEvaluation, truestEvaluation } from '../../src/computer/evaluation.js';
import { knowledgeOf } from '../../src/computer/knowledge.js';
import { evaluateByNetwork, makeNetworkFile, readNetworkFile } from '../../src/computer/network.js';
import { makeRandom } from '../../src/computer/random.js';
import { bestOf, DRAWN, LOST, WON } from '../../src/computer/values.js';
import { currentPosition, gameAt, makeGame, positionAfter, rulesOf } from '../../src/engine/index.js';
import { makePosition } from '../../src/engine/position.js';
import { symmetriesOf, transformPosition } from '../../src/engine/symmetry.js';
import { learn, makeModel, networkOf } from '../../tools/learn-model.js';
import { Samples, sampleGame } from '../../tools/learn-samples.js';
import { gamesOf, play, seeded } from '../engine/support.js';

const nine = rulesOf('nine');
const byNetwork = truestEvaluation(nine);
const bySelfPlay = selfPlayEvaluation(nine);

test('a position is worth the same turned or mirrored', () => {
  fc.assert(
    fc.property(gamesOf(nine), (game) => {
      const position = currentPosition(gameAt(game, Math.max(0, game.moves.length - 1)));
      const scores = symmetriesOf(nine.board).map((symmetry) => byNetwork(transformPosition(symmetry, position)));
      expect(new Set(scores).size).toBe(1);
      expect(Number.isInteger(scores[0])).toBe(true);
    }),
    seeded(200),
  );
});

test('at a glance it picks a losing move less than half as often as the weights from self-play', () => {
  const { values } = knowledgeOf(nine, undefined);
  const random = makeRandom(7);
  const errors = [0, 0];
  for (let played = 0; played < 600; played++) {
    for (const game of playLevels(nine, [3, 4], random)) {
      const position = currentPosition(game);
      const known = values.valuesOfMoves(position);
      if (!known) break;
      for (const [at, evaluation] of [byNetwork, bySelfPlay].entries()) {
        const scoreOf = (move) => evaluation(positionAfter(nine, position, move));
        const [chosen] = [...known.keys()].sort((a, b) => scoreOf(a) - scoreOf(b));
        errors[at] += Number(!bestOf(known).moves.includes(chosen));
      }
    }
  }
  expect(errors[0]).toBeLessThan(errors[1] / 2);
});

test('the same seed gives the same samples, and they read back whole', () => {
  const values = { valueOf: ({ own }) => (own % 3) - 1, valuesOfMoves: () => undefined };
  const sample = (seed) => {
    const samples = new Samples(500);
    sampleGame(samples, values, bySelfPlay, makeRandom(seed));
    return samples;
  };
  expect(sample(1)).toEqual(sample(1));
  expect(sample(1)).not.toEqual(sample(2));
  const [samples, position] = [sample(1), makePosition(0, 0, 0, 0, 0)];
  for (let index = 0; index < 500; index++) {
    expect(samples.read(index, position)).toBe(values.valueOf(position));
    expect([0, 1]).toContain(position.ownHand - position.foeHand);
  }
});

test('what the model learns is what the search reads from its file', () => {
  const { positions } = play(makeGame(nine), 'd6 a1 f4 g7 b2 c3 e5');
  const lessons = [WON, DRAWN, LOST].map((value, at) => ({ value, position: positions[3 + 2 * at] }));
  const model = makeModel(makeRandom(1));
  for (let step = 0; step < 1000; step++)
    for (const { position, value } of lessons) learn(model, position, value, 0.03);

  const directory = mkdtempSync(join(tmpdir(), 'merels-learn-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  writeFileSync(join(directory, 'network.br'), makeNetworkFile(networkOf(model)));
  const network = readNetworkFile(join(directory, 'network.br'));
  const [won, drawn, lost] = lessons.map(({ position }) => evaluateByNetwork(network, position));
  expect(won).toBeGreaterThan(120);
  expect(Math.abs(drawn)).toBeLessThan(60);
  expect(lost).toBeLessThan(-120);
});
