import { BLACK } from '../engine/position.js';
import { drawableName } from './glyphs.js';
import { WIDTH } from './layout.js';
import { box, fill } from './pen.js';
import { renderSheet } from './sheet.js';
import type { ThemeId } from './themes.js';

export interface CrosstableRow {
  readonly name: string;
  /** Against the player of each row. */
  readonly cells: readonly { readonly text: string; readonly hasWon: boolean }[];
  readonly total: string;
}

const MARGIN = 8;
const NUMBER_WIDTH = 30;
const TOTAL_WIDTH = 50;
const WIDEST_CELL = 56;

/** Up to 20 players, numbered in the order given. */
export function renderCrosstable(rows: readonly CrosstableRow[], theme: ThemeId): Buffer {
  const isCrowded = rows.length > 14;
  const [rowHeight, textSize, leastNameWidth] = isCrowded ? [33, 18, 80] : [44, 22, 130];
  const right = WIDTH - MARGIN - TOTAL_WIDTH;
  const nameAt = MARGIN + NUMBER_WIDTH;
  const cell = Math.min(WIDEST_CELL, Math.floor((right - nameAt - leastNameWidth) / rows.length));
  const left = right - cell * rows.length;
  const sizeFor = (text: string): number => Math.min(textSize + 2, Math.floor(cell * (text.length > 1 ? 0.66 : 0.9)));

  const headingSize = Math.min(textSize - 2, sizeFor(String(rows.length)));

  return renderSheet(theme, 2 * MARGIN + rowHeight * (rows.length + 1), (pen, { inks, stones }, labels) => {
    rows.forEach(({ name, cells, total }, row) => {
      const top = MARGIN + rowHeight * (row + 1);
      const style = { ink: inks.caption, size: textSize, y: top + rowHeight / 2 - 1 };
      const number = { ...style, text: String(row + 1) };
      labels.push(
        { ...number, size: headingSize, x: left + cell * (row + 0.5) - 1, y: MARGIN + rowHeight / 2 },
        { ...number, size: textSize - 4, x: MARGIN + NUMBER_WIDTH / 2 - 3 },
        { ...style, text: drawableName(name), x: nameAt, room: left - nameAt - 4 },
        { ...style, text: total, x: right + TOTAL_WIDTH / 2 + 2 },
      );
      cells.forEach(({ text, hasWon }, column) => {
        if (column === row) return;
        const area = { x: left + cell * column, y: top, width: cell - 2, height: rowHeight - 2 };
        const ink = hasWon ? stones[BLACK].rim : inks.caption;
        fill(box(pen, area, 0), hasWon ? inks.gold : inks.tray);
        labels.push({ ...style, text, ink, size: sizeFor(text), x: area.x + area.width / 2 });
      });
    });
  });
}
