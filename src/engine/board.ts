import { bit, makeSetMap, mapSet, type Point, type PointSet, type SetMap, setOf } from './bits.js';

export interface Board {
  /** Files and ranks on each side. */
  readonly size: number;
  /** Coordinates such as `d6`, in reading order. */
  readonly names: readonly string[];
  readonly all: PointSet;
  /** Every drawn line, from end to end. Those of three points are mills. */
  readonly lines: readonly (readonly Point[])[];
  readonly mills: readonly PointSet[];
  /** The neighbours of each point, and those of a whole set. */
  readonly adjacent: Int32Array;
  readonly neighbours: SetMap;
  /** Pairs of maps, each from the other two points of a mill to its third. */
  readonly partners: readonly SetMap[];
}

/** Column from the left and row from the top, both from 0. */
export function gridOf(board: Pick<Board, 'names' | 'size'>, point: Point): { column: number; row: number } {
  const name = board.names[point];
  return { column: name.charCodeAt(0) - 97, row: board.size - Number(name[1]) };
}

/** Builds a board from its lines, written as `a7 d7 g7, b6 d6 f6, …`. */
export function makeBoard(drawing: string): Board {
  const namedLines = drawing.split(',').map((line) => line.trim().split(' '));
  const names = [...new Set(namedLines.flat())].sort((a, b) => b[1].localeCompare(a[1]) || a.localeCompare(b));
  const lines = namedLines.map((line) => line.map((name) => names.indexOf(name)));
  const mills = lines.filter((line) => line.length === 3);
  const steps = lines.flatMap((line) => line.slice(1).map((point, index) => bit(point) | bit(line[index])));
  const adjacent = Int32Array.from(names, (_, point) =>
    steps.reduce((set, step) => (step & bit(point) ? set | (step ^ bit(point)) : set), 0),
  );
  return {
    size: Number(names[0][1]),
    names,
    all: 2 ** names.length - 1,
    lines,
    mills: mills.map(setOf),
    adjacent,
    neighbours: makeSetMap((point) => adjacent[point] ?? 0),
    partners: partnerMaps(names.length, mills),
  };
}

function partnerMaps(pointCount: number, mills: readonly Point[][]): SetMap[] {
  const points = Array.from({ length: pointCount }, (_, point) => point);
  const partners = points.map((point) =>
    mills.filter((mill) => mill.includes(point)).flatMap((mill) => mill.filter((other) => other !== point)),
  );
  return Array.from({ length: Math.max(...partners.map((list) => list.length)) }, (_, slot) =>
    makeSetMap((partner) => setOf(points.filter((point) => partners[point][slot] === partner))),
  );
}

/**
 * The points that lie in line with two of these pieces. An empty one would close a mill;
 * one that is itself among the pieces stands in a mill.
 */
export function millPoints(board: Board, pieces: PointSet): PointSet {
  const { partners } = board;
  let points = 0;
  for (let slot = 0; slot < partners.length; slot += 2) {
    points |= mapSet(partners[slot], pieces) & mapSet(partners[slot + 1], pieces);
  }
  return points;
}

/** The complete mills among these pieces that pass through the point. */
export function millsThrough(board: Board, pieces: PointSet, point: Point): PointSet[] {
  return board.mills.filter((mill) => (mill & bit(point)) !== 0 && (mill & pieces) === mill);
}
