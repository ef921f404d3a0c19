import { millPoints } from '../../engine/board.js';
import type { Rules } from '../../engine/variant.js';
import { BLOCK_WORDS, blocksIn } from './file.js';
import type { Rows } from './rows.js';
import { storedStages } from './stage.js';

/** What the threads share. Bits of a plane are only ever set, by the thread that holds their row, so it has no locks. */
export interface Memory {
  /** Room for three planes, whose roles change. */
  readonly planes: readonly Int32Array[];
  /** The attacker's wins that survive any removal. Only rows in which the defender has a mill are here. */
  readonly firmWins: Int32Array;
  /** For even and for odd sweeps: a bit for each word of wins that changed, and by row, when. */
  readonly changed: readonly Int32Array[];
  readonly changedAt: readonly Int32Array[];
  readonly visitedAt: Int32Array;
  readonly counters: Int32Array;
}

export const NEXT_ROW = 0;
export const CLOCK = 1;

export function makeMemory(rules: Rules, rows: Rows): Memory {
  const counts = [...new Set(storedStages(rules).map(({ pieces }) => pieces))];
  const most = (sizeOf: (pieces: number) => number): number => Math.max(...counts.map(sizeOf));
  const planeWords = BLOCK_WORDS * most((pieces) => blocksIn(rows.wordsInPlane(pieces)));
  const rowCount = most((pieces) => rows.keysOf(pieces).length);
  return {
    planes: [planeWords, planeWords, planeWords].map(share),
    firmWins: share(most((pieces) => firmStarts(rules, rows, pieces)[rows.keysOf(pieces).length])),
    changed: [planeWords / 32, planeWords / 32].map(share),
    changedAt: [rowCount, rowCount].map(share),
    visitedAt: share(rowCount),
    counters: share(2),
  };
}

/** Where each row begins in `firmWins`, and then where they end. A row without a mill has no length. */
export function firmStarts({ board }: Rules, rows: Rows, pieces: number): Int32Array {
  const keys = rows.keysOf(pieces);
  const starts = new Int32Array(keys.length + 1);
  keys.forEach((key, row) => {
    const shape = rows.shapeOf(key);
    starts[row + 1] = starts[row] + (millPoints(board, shape) & shape ? rows.wordsInRow(pieces) : 0);
  });
  return starts;
}

function share(words: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(words * Int32Array.BYTES_PER_ELEMENT));
}
