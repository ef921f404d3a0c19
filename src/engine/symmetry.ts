import { bit, makeSetMap, mapSet, NO_POINT, type Point, type SetMap } from './bits.js';
import { type Board, gridOf } from './board.js';
import { fromOf, type Move, makeMove, removalOf, toOf } from './move.js';
import type { Position } from './position.js';

export interface Symmetry {
  /** Where each point goes. */
  readonly points: readonly Point[];
  readonly map: SetMap;
}

const known = new Map<Board, readonly Symmetry[]>();

/** As `symmetriesOf`, worked out once for each board. */
export function mirrorsOf(board: Board): readonly Symmetry[] {
  const mirrors = known.get(board) ?? symmetriesOf(board);
  known.set(board, mirrors);
  return mirrors;
}

/** Turns, mirrors and, with more than one square, the swap of inner and outer. The identity comes first. */
export function symmetriesOf(board: Board): Symmetry[] {
  const middle = (board.size - 1) / 2;
  const offsets = board.names.map((_, point) => {
    const { column, row } = gridOf(board, point);
    return [column - middle, row - middle];
  });
  return Array.from({ length: middle > 1 ? 16 : 8 }, (_, choice) => {
    const points = offsets.map(([column, row]) => {
      const ring = Math.max(Math.abs(column), Math.abs(row));
      const reach = choice & 8 ? middle + 1 - ring : ring;
      const x = Math.sign(choice & 4 ? row : column) * reach * (choice & 1 ? -1 : 1);
      const y = Math.sign(choice & 4 ? column : row) * reach * (choice & 2 ? -1 : 1);
      return offsets.findIndex((offset) => offset[0] === x && offset[1] === y);
    });
    return { points, map: makeSetMap((point) => bit(points[point] ?? NO_POINT)) };
  });
}

export function transformMove({ points }: Symmetry, move: Move): Move {
  const image = (point: Point): Point => points[point] ?? NO_POINT;
  return makeMove(image(fromOf(move)), image(toOf(move)), image(removalOf(move)));
}

export function transformPosition(symmetry: Symmetry, position: Position): Position {
  return {
    ...position,
    own: mapSet(symmetry.map, position.own),
    foe: mapSet(symmetry.map, position.foe),
    ownBan: transformMove(symmetry, position.ownBan),
    foeBan: transformMove(symmetry, position.foeBan),
  };
}
