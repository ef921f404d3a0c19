/** A point's index in reading order. */
export type Point = number;

/** A set of points, one bit each. */
export type PointSet = number;

/** Stands for the hand as an origin, and for a part that a move does not have. */
export const NO_POINT: Point = 24;

/** The set holding just this point; empty for `NO_POINT`. */
export function bit(point: Point): PointSet {
  return (1 << point) & 0xffffff;
}

export function has(set: PointSet, point: Point): boolean {
  return (set & bit(point)) !== 0;
}

export function lowest(set: PointSet): Point {
  return 31 - Math.clz32(set & -set);
}

export function count(set: PointSet): number {
  const pairs = set - ((set >> 1) & 0x555555);
  const nibbles = (pairs & 0x333333) + ((pairs >> 2) & 0x333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f, 0x01010101) >> 24;
}

export function pointsOf(set: PointSet): Point[] {
  const points: Point[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) points.push(lowest(rest));
  return points;
}

export function setOf(points: readonly Point[]): PointSet {
  return points.reduce((set, point) => set | bit(point), 0);
}

/** A function from points to sets, tabled by byte so that it maps a whole set in three look-ups. */
export type SetMap = Int32Array;

export function makeSetMap(imageOf: (point: Point) => PointSet): SetMap {
  const map = new Int32Array(3 * 256);
  for (let index = 0; index < map.length; index++) {
    const byte = index & 255;
    if (byte !== 0) map[index] = map[index - (byte & -byte)] | imageOf(8 * (index >> 8) + lowest(byte));
  }
  return map;
}

/** The union of the images of the set's points. */
export function mapSet(map: SetMap, set: PointSet): PointSet {
  return map[set & 255] | map[256 + ((set >> 8) & 255)] | map[512 + (set >> 16)];
}
