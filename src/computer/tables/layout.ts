import { count, lowest, mapSet, type PointSet, type SetMap } from '../../engine/bits.js';
import type { Board } from '../../engine/board.js';
import type { Position } from '../../engine/position.js';
import { symmetriesOf } from '../../engine/symmetry.js';

/**
 * Numbers the ways to put so many pieces of each side on a board, giving symmetric twins one number.
 * The side with more pieces leads: its shape picks a row, and the other side's points a column.
 */
export interface Layout {
  readonly size: number;
  readonly columns: number;
  readonly ownLeads: boolean;
  readonly symmetries: readonly SetMap[];
  /** One leading set of each shape, by row. */
  readonly shapes: Int32Array;
  /** By the rank of a leading set: its row, above one bit for each symmetry that turns it into that row's shape. */
  readonly rows: Int32Array;
  /** By column: the other side's points, numbered as if the leading side's were not there. */
  readonly followers: Int32Array;
}

const HALF = 12;
const HALF_MASK = (1 << HALF) - 1;
const SYMMETRY_BITS = 16;

export function choose(n: number, k: number): number {
  return k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k;
}

function partialRank(set: PointSet, piecesBelow: number): number {
  return set === 0 ? 0 : choose(lowest(set), piecesBelow + 1) + partialRank(set & (set - 1), piecesBelow + 1);
}

/** More than any table gives one side. */
const MOST_IN_A_SET = 8;
const LOW_RANKS = Int32Array.from({ length: 1 << HALF }, (_, low) => partialRank(low, 0));
const HIGH_RANKS = new Int32Array(MOST_IN_A_SET << HALF).map((_, at) =>
  count(at & HALF_MASK) + (at >> HALF) < MOST_IN_A_SET ? partialRank((at & HALF_MASK) << HALF, at >> HALF) : 0,
);

/** A set's place among the sets of its size, in numeric order. */
function rankOf(set: PointSet): number {
  const low = set & HALF_MASK;
  return LOW_RANKS[low] + HIGH_RANKS[(count(low) << HALF) | (set >> HALF)];
}

/** The next in numeric order that has the same size. */
export function nextSet(set: PointSet): PointSet {
  const carried = set + (set & -set);
  return carried | ((set ^ carried) >> (lowest(set) + 2));
}

/** Every set of this size, by rank. */
export function setsOf(points: number, size: number): Int32Array {
  const sets = new Int32Array(choose(points, size));
  for (let rank = 0, set = (1 << size) - 1; rank < sets.length; rank++) {
    sets[rank] = set;
    set = nextSet(set);
  }
  return sets;
}

/** Renumbers a set as if the gaps were not on the board. */
function closeGaps(set: PointSet, gaps: PointSet): PointSet {
  let closed = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) {
    const piece = rest & -rest;
    closed |= piece >> count(gaps & (piece - 1));
  }
  return closed;
}

function openGaps(set: PointSet, gaps: PointSet): PointSet {
  let opened = set;
  for (let rest = gaps; rest !== 0; rest &= rest - 1) opened += opened & -(rest & -rest);
  return opened;
}

export function makeLayout(board: Board, ownPieces: number, foePieces: number): Layout {
  const leading = Math.max(ownPieces, foePieces);
  const symmetries = symmetriesOf(board).map(({ map }) => map);
  const leaders = setsOf(board.names.length, leading);
  const rows = new Int32Array(leaders.length);
  const shapes: PointSet[] = [];
  leaders.forEach((leader, rank) => {
    let shape = leader;
    let turns = 0;
    for (let turn = 0; turn < symmetries.length; turn++) {
      const image = mapSet(symmetries[turn], leader);
      if (image < shape) turns = 0;
      shape = Math.min(shape, image);
      if (image === shape) turns |= 1 << turn;
    }
    const row = shape === leader ? shapes.push(shape) - 1 : rows[rankOf(shape)] >> SYMMETRY_BITS;
    rows[rank] = (row << SYMMETRY_BITS) | turns;
  });
  const followers = setsOf(board.names.length - leading, Math.min(ownPieces, foePieces));
  return {
    size: shapes.length * followers.length,
    columns: followers.length,
    ownLeads: ownPieces === leading,
    symmetries,
    shapes: Int32Array.from(shapes),
    rows,
    followers,
  };
}

export function indexOf(layout: Layout, own: PointSet, foe: PointSet): number {
  const entry = layout.rows[rankOf(layout.ownLeads ? own : foe)];
  const follower = layout.ownLeads ? foe : own;
  let least = 1 << (2 * HALF);
  for (let turns = entry & ((1 << SYMMETRY_BITS) - 1); turns !== 0; turns &= turns - 1) {
    least = Math.min(least, mapSet(layout.symmetries[lowest(turns)], follower));
  }
  const row = entry >> SYMMETRY_BITS;
  return row * layout.columns + rankOf(closeGaps(least, layout.shapes[row]));
}

/** Sets out the pieces of an index. False if the index is unused, because a twin in the same row stands for it. */
export function setOut(layout: Layout, index: number, position: Position): boolean {
  const row = (index / layout.columns) | 0;
  const leader = layout.shapes[row];
  const follower = openGaps(layout.followers[index - row * layout.columns], leader);
  position.own = layout.ownLeads ? leader : follower;
  position.foe = layout.ownLeads ? follower : leader;
  const lopsided = layout.rows[rankOf(leader)] === ((row << SYMMETRY_BITS) | 1);
  return lopsided || indexOf(layout, position.own, position.foe) === index;
}
