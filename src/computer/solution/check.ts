import { pointsOf, setOf } from '../../engine/bits.js';
import { BLACK, makePosition, type Position, WHITE } from '../../engine/position.js';
import type { Rules } from '../../engine/variant.js';
import { makeRandom, type Random, shuffled } from '../random.js';
import { type Material, materialsOf } from '../tables/coverage.js';
import { makeLayout, setOut } from '../tables/layout.js';
import { bestOf, DRAWN, LOST, type Values, WON } from '../values.js';
import type { Census } from './published.js';
import type { Solution } from './solution.js';

/** Counts a material's results. A position without a value is in none of the counts. */
export function censusOf(rules: Rules, values: Values, { own, foe, ownHand, foeHand }: Material): Census {
  const layout = makeLayout(rules.board, own, foe);
  const position = makePosition(WHITE, 0, 0, ownHand, foeHand);
  const census = { won: 0, drawn: 0, lost: 0 };
  for (let index = 0; index < layout.size; index++) {
    if (!setOut(layout, index, position)) continue;
    const value = values.valueOf(position);
    if (value === WON) census.won++;
    if (value === DRAWN) census.drawn++;
    if (value === LOST) census.lost++;
  }
  return census;
}

/** Tries so many random positions of every material. Returns one whose value is not that of its best move, if any. */
export function findContradiction(solution: Solution, positionsEach: number, seed: number): Position | undefined {
  const random = makeRandom(seed);
  for (const material of allMaterials(solution.rules)) {
    for (let tried = 0; tried < positionsEach; tried++) {
      const position = randomPosition(solution.rules, material, random);
      const moves = solution.valuesOfMoves(position);
      if (!moves || solution.valueOf(position) !== bestOf(moves).value) return position;
    }
  }
  return undefined;
}

export function allMaterials(rules: Rules): Material[] {
  return materialsOf({ rules, mostPieces: 2 * rules.pieces, mostInHand: rules.pieces });
}

export function randomPosition(rules: Rules, { own, foe, ownHand, foeHand }: Material, random: Random): Position {
  const points = shuffled(random, pointsOf(rules.board.all));
  const turn = ownHand === foeHand ? WHITE : BLACK;
  return makePosition(turn, setOf(points.slice(0, own)), setOf(points.slice(own, own + foe)), ownHand, foeHand);
}
