import { count, lowest, makeSetMap, mapSet, type Point, type PointSet, type SetMap } from '../../engine/bits.js';
import type { Board } from '../../engine/board.js';
import { symmetriesOf } from '../../engine/symmetry.js';
import { choose, nextSet } from '../tables/layout.js';

/** The first five slots pick a bit within a word, and the others pick the word. */
export const INNER_SLOTS = 5;

/**
 * Numbers the positions of a stage, for a plane of one bit each. A row is one shape of the defender's pieces. The
 * points that it leaves free are its slots, and the attacker's pieces, as a binary number over the slots, are a column.
 *
 * A shape is known by its key: the least of its images, as a number in which the first point of `order` is highest.
 */
export class Rows {
  /**
   * Points with the fewest images come first. They both settle the key and fill the inner slots,
   * so that most moves leave the bits of a word together.
   */
  readonly order: readonly Point[];
  /** By symmetry: where in `order` each point goes, and the same for whole sets, as keys. */
  private readonly places: readonly Int32Array[];
  private readonly images: readonly SetMap[];
  private readonly fromKey: SetMap;
  private readonly keys: Int32Array[] = [];

  constructor(board: Board) {
    const symmetries = symmetriesOf(board);
    const weightOf = (point: Point): number =>
      board.names.length * new Set(symmetries.map(({ points }) => points[point])).size + count(board.adjacent[point]);
    const order = board.names.map((_, point) => point).sort((a, b) => weightOf(a) - weightOf(b));
    const last = order.length - 1;
    this.order = order;
    this.places = symmetries.map(({ points }) => Int32Array.from(points, (image) => order.indexOf(image)));
    this.images = this.places.map((places) => makeSetMap((point) => (point > last ? 0 : 1 << (last - places[point]))));
    this.fromKey = makeSetMap((digit) => (digit > last ? 0 : 1 << order[last - digit]));
  }

  /** The keys of the shapes of so many pieces, by row. */
  keysOf(pieces: number): Int32Array {
    this.keys[pieces] ??= this.findKeys(pieces);
    return this.keys[pieces];
  }

  wordsInRow(pieces: number): number {
    return 1 << (this.order.length - pieces - INNER_SLOTS);
  }

  wordsInPlane(pieces: number): number {
    return this.keysOf(pieces).length * this.wordsInRow(pieces);
  }

  shapeOf(key: number): PointSet {
    return mapSet(this.fromKey, key);
  }

  /** The first symmetry that turns these pieces into their row's shape. */
  symmetryOf(defender: PointSet): number {
    const { images } = this;
    let least = mapSet(images[0], defender) * images.length;
    for (let symmetry = 1; symmetry < images.length; symmetry++) {
      least = Math.min(least, mapSet(images[symmetry], defender) * images.length + symmetry);
    }
    return least % images.length;
  }

  keyOf(defender: PointSet, symmetry: number): number {
    return mapSet(this.images[symmetry], defender);
  }

  rowOf(key: number): number {
    const keys = this.keysOf(count(key));
    let row = 0;
    for (let left = keys.length; left > 1; left -= left >> 1) {
      row += (left >> 1) & ~((key - keys[row + (left >> 1)]) >> 31);
    }
    return row;
  }

  /** The slot that a free point takes in the key's row. */
  slotOf(point: Point, key: number, symmetry: number): number {
    const place = this.places[symmetry][point];
    return place - count(key >> (this.order.length - place));
  }

  columnOf(attacker: PointSet, key: number, symmetry: number): number {
    let column = 0;
    for (let rest = attacker; rest !== 0; rest &= rest - 1) column |= 1 << this.slotOf(lowest(rest), key, symmetry);
    return column;
  }

  /** It does not list all the sets first, since every reader would keep the memory of that. */
  private findKeys(pieces: number): Int32Array {
    const keys: number[] = [];
    for (let left = choose(this.order.length, pieces), key = (1 << pieces) - 1; left > 0; left--, key = nextSet(key)) {
      if (this.isLeast(key)) keys.push(key);
    }
    return Int32Array.from(keys);
  }

  private isLeast(key: number): boolean {
    const shape = this.shapeOf(key);
    for (const image of this.images) if (mapSet(image, shape) < key) return false;
    return true;
  }
}
