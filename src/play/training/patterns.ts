import { bit, mapSet, type PointSet, pointsOf } from '../../engine/bits.js';
import type { Board } from '../../engine/board.js';
import type { Position } from '../../engine/position.js';
import { mirrorsOf } from '../../engine/symmetry.js';

function keyOf(one: PointSet, other: PointSet): number {
  return Math.min(one, other) * 2 ** 24 + Math.max(one, other);
}

/** A set of positions that knows only where the two sides stand, whichever is which and however they are mirrored. */
export class Patterns {
  readonly #keys = new Set<number>();
  readonly #sides = new Set<PointSet>();

  constructor(board: Board, positions: readonly Position[]) {
    for (const position of positions) {
      for (const { map } of mirrorsOf(board)) {
        const own = mapSet(map, position.own);
        const foe = mapSet(map, position.foe);
        this.#keys.add(keyOf(own, foe));
        this.#sides.add(own).add(foe);
      }
    }
  }

  has({ own, foe }: Position): boolean {
    return this.#keys.has(keyOf(own, foe));
  }

  /** False only if no move leads into the set. It is quick, since a move leaves the other side as it is or one short. */
  mayFollow({ foe }: Position): boolean {
    return this.#sides.has(foe) || pointsOf(foe).some((point) => this.#sides.has(foe ^ bit(point)));
  }
}
