import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { evaluate } from '../../src/computer/evaluate.js';
import { makeRandom } from '../../src/computer/random.js';
import { makeWeightsFile, readWeightsFile, weightsOf } from '../../src/computer/weights.js';
import { currentPosition, makeGame, rulesOf } from '../../src/engine/index.js';
import { playLessons } from '../../tools/tune-games.js';
import { Memory } from '../../tools/tune-memory.js';
import { distinctWeights, makeModel, prospectsOf } from '../../tools/tune-model.js';
import { play } from '../engine/support.js';

const nine = rulesOf('nine');

test('the same seed gives the same lessons', () => {
  const lessons = (seed: number) =>
    playLessons(makeGame(nine), {
      weights: weightsOf('nine'),
      tables: undefined,
      nodes: 100,
      random: makeRandom(seed),
    });
  expect(lessons(1)).toEqual(lessons(1));
  expect(lessons(1)).not.toEqual(lessons(2));
});

test('what the model learns is what the search reads from its file', () => {
  const position = currentPosition(play(makeGame(nine), 'd6 a1 f4 g7 b2'));
  const model = makeModel();
  const memory = new Memory([nine]);
  memory.add(nine, { position, prospects: prospectsOf(-150) });
  memory.rehearse(model, makeRandom(1), 200, () => 2);
  expect(memory.errorSince(model, 0)).toBeLessThan(1e-6);

  const directory = mkdtempSync(join(tmpdir(), 'merels-tune-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  const file = join(directory, 'weights.br');
  writeFileSync(file, makeWeightsFile(distinctWeights(model)));
  expect(Math.abs(evaluate(nine, readWeightsFile(file), position) + 150)).toBeLessThan(10);
});
