import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { makeRandom } from '../../../src/computer/random.js';
import { allMaterials, findContradiction, randomPosition } from '../../../src/computer/solution/check.js';
import { folderOf, StageWriter, specOf } from '../../../src/computer/solution/file.js';
import { Rows } from '../../../src/computer/solution/rows.js';
import { Solution } from '../../../src/computer/solution/solution.js';
import { solve } from '../../../src/computer/solution/solver.js';
import { DRAWN, LOST, WON } from '../../../src/computer/values.js';
import { setOf } from '../../../src/engine/bits.js';
import { legalMoves } from '../../../src/engine/moves.js';
import { parseNotation } from '../../../src/engine/notation.js';
import { makePosition, startPosition, WHITE } from '../../../src/engine/position.js';
import { scratchDirectory } from '../../support/testBot.js';
import { SIX } from './support.js';

const solved = mkdtempSync(join(tmpdir(), 'merels-solution-'));
beforeAll(() => solve(SIX, solved, { threads: 2 }));
afterAll(() => rmSync(solved, { recursive: true }));

const random = makeRandom(1);
const samples = allMaterials(SIX).flatMap((material) => [1, 2].map(() => randomPosition(SIX, material, random)));
const answersOf = (solution) => samples.map((position) => solution.valueOf(position));

function positionOf(own, foe, ownHand = 0, foeHand = 0) {
  const points = (names) => setOf(names.split(' ').map((name) => SIX.board.names.indexOf(name)));
  return makePosition(WHITE, points(own), points(foe), ownHand, foeHand);
}

function copyOfSolved() {
  const directory = scratchDirectory();
  cpSync(solved, directory, { recursive: true });
  return directory;
}

it('values every move, for the side that makes it', () => {
  const solution = new Solution(SIX, solved);
  const position = positionOf('a5 c5 b2', 'a1 c1 d4');
  const values = solution.valuesOfMoves(position);
  expect([...values.keys()]).toEqual(legalMoves(SIX, position));
  expect(values.get(parseNotation(SIX.board, 'b2-e5xa1'))).toBe(WON);
  expect(values.get(parseNotation(SIX.board, 'b2-b3'))).toBe(LOST);
  expect(solution.valueOf(position)).toBe(WON);
  expect(solution.valueOf(startPosition(SIX))).toBe(DRAWN);
});

it('knows a finished game, and nothing of pieces that no game has', () => {
  const solution = new Solution(SIX, solved);
  expect(solution.valueOf(positionOf('a5 c5', 'a1 c1 e1'))).toBe(LOST);
  expect(solution.valuesOfMoves(positionOf('a5 c5', 'a1 c1 e1')).size).toBe(0);
  expect(solution.valueOf(positionOf('a1 c1 e1', 'a5 c5'))).toBeUndefined();
  expect(solution.valueOf(positionOf('a5 c5', 'a1 c1', 2, 4))).toBeUndefined();
  expect(solution.valuesOfMoves(positionOf('a5 c5', 'a1 c1', 5, 5))).toBeUndefined();
});

it('takes up a solution that appears after it was made', async () => {
  const directory = scratchDirectory();
  const solution = new Solution(SIX, directory);
  expect(solution.valueOf(startPosition(SIX))).toBeUndefined();
  const right = answersOf(new Solution(SIX, solved));
  const onProgress = (): void => {
    const at = Math.floor(random() * samples.length);
    expect([right[at], undefined]).toContain(solution.valueOf(samples[at]));
  };
  await solve(SIX, directory, { threads: 2, onProgress });
  expect(solution.valueOf(startPosition(SIX))).toBe(DRAWN);
  expect(answersOf(solution)).toEqual(right);
});

it.each([
  ['a flipped bit', (bytes) => bytes.with(Math.floor(random() * bytes.length), bytes[0] ^ 16)],
  ['a stretch of zeros', (bytes) => bytes.fill(0, bytes.length >> 2, bytes.length >> 1)],
  ['a lost start', (bytes) => bytes.subarray(100)],
  ['a lost end', (bytes) => bytes.subarray(0, -1)],
  ['nothing left', () => new Uint8Array(0)],
])('gives no wrong answer from files with %s, and takes up their repair', async (_, damage) => {
  const directory = copyOfSolved();
  const folder = folderOf(SIX, directory);
  for (const name of readdirSync(folder)) writeFileSync(join(folder, name), damage(readFileSync(join(folder, name))));
  const faults = [];
  const solution = new Solution(SIX, directory, { onUnreadable: ({ message }) => faults.push(message) });
  const right = answersOf(new Solution(SIX, solved));
  const answers = answersOf(solution);
  expect(answers.map((answer, at) => answer ?? right[at])).toEqual(right);
  expect(faults).toHaveLength(answers.filter((answer) => answer === undefined).length);
  expect(faults[0]).toContain(folder);

  await solve(SIX, directory, { threads: 2 });
  expect(answersOf(solution)).toEqual(right);
});

it('finds a contradiction in a sound file that holds wrong values', () => {
  const directory = copyOfSolved();
  const stage = { pieces: 4, hand: 0, attackerHand: 0 };
  const spec = specOf(SIX, directory, stage, new Rows(SIX.board).wordsInPlane(stage.pieces));
  const writer = new StageWriter(spec);
  writer.finish();
  writer.close();
  const solution = new Solution(SIX, directory);
  expect(solution.valueOf(findContradiction(solution, 20, 1))).toBeDefined();
  expect(findContradiction(new Solution(SIX, solved), 20, 1)).toBeUndefined();
});
