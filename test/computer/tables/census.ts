import { makeLayout, setOut } from '../../../src/computer/tables/layout.js';
import { DRAWN, isLoss, isWin, type Tables } from '../../../src/computer/tables/probe.js';
import type { Board } from '../../../src/engine/board.js';
import { makePosition, WHITE } from '../../../src/engine/position.js';

export interface Census {
  won: number;
  drawn: number;
  lost: number;
  /** In plies; 0 if there is none. */
  longestWin: number;
  longestLoss: number;
}

/** Counts an ending's results for the side to move, symmetric twins once, as the published figures do. */
export function censusOf(tables: Tables, board: Board, ownPieces: number, foePieces: number): Census {
  const layout = makeLayout(board, ownPieces, foePieces);
  const position = makePosition(WHITE, 0, 0, 0, 0);
  const census = { won: 0, drawn: 0, lost: 0, longestWin: 0, longestLoss: 0 };
  for (let index = 0; index < layout.size; index++) {
    if (!setOut(layout, index, position)) continue;
    const result = tables.probe(position);
    if (result === DRAWN) census.drawn++;
    if (isWin(result)) {
      census.won++;
      census.longestWin = Math.max(census.longestWin, result);
    }
    if (isLoss(result)) {
      census.lost++;
      census.longestLoss = Math.max(census.longestLoss, result);
    }
  }
  return census;
}
