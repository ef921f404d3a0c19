import { BLACK } from '../engine/position.js';
import { drawableName } from './glyphs.js';
import { type Rect, WIDTH } from './layout.js';
import { box, fill, type Pen, path, stroke } from './pen.js';
import { type Label, renderSheet } from './sheet.js';
import type { Theme, ThemeId } from './themes.js';

export interface BracketSide {
  readonly seed: number;
  readonly name: string;
  readonly score: string;
  readonly hasWon: boolean;
}

/** Top and bottom. A place may be empty. */
export type BracketMatch = readonly (BracketSide | undefined)[];

/** As many as can be read on a phone. */
export const MOST_BRACKET_ROUNDS = 4;

const MARGIN = 8;
const ROW = 38;
const PITCH = 2 * ROW + 12;
const GUTTER = 20;
/** From the third round on, a match fits between the two that lead to it, and so needs only a step to the right. */
const STEP = 44;
const WIDEST = 400;
const TEXT_SIZE = 22;
const DIGIT_WIDTH = 12;

function labelsOf({ inks, stones }: Theme, row: Rect, side: BracketSide, seedWidth: number): Label[] {
  const style = { ink: side.hasWon ? stones[BLACK].rim : inks.caption, size: TEXT_SIZE, y: row.y + row.height / 2 };
  const scoreWidth = side.score === '' ? 0 : 8 + 15 * side.score.length;
  return [
    { ...style, text: String(side.seed), size: TEXT_SIZE - 4, x: row.x + seedWidth / 2 },
    { ...style, text: drawableName(side.name), x: row.x + seedWidth, room: row.width - seedWidth - scoreWidth - 6 },
    { ...style, text: side.score, x: row.x + row.width - scoreWidth / 2 - 2 },
  ];
}

/** A winner's row is gold, and pointed for whoever cannot tell that. */
function drawMatch(pen: Pen, theme: Theme, area: Rect, match: BracketMatch, seedWidth: number): Label[] {
  return match.flatMap((side, index) => {
    const row = { ...area, y: area.y + index * (ROW + 1), height: ROW - 1 };
    const ink = side?.hasWon ? theme.inks.gold : theme.inks.tray;
    const [right, foot] = [row.x + row.width, row.y + row.height];
    fill(box(pen, row, index === 0 ? [8, 0, 0, 0] : [0, 0, 0, 8]), ink);
    if (side?.hasWon) fill(path(pen, [right, row.y, right + 7, (row.y + foot) / 2, right, foot]), ink);
    return side ? labelsOf(theme, row, side, seedWidth) : [];
  });
}

/** Rounds from left to right, each with half the matches of the one before. The first has eight at most. */
export function renderBracket(rounds: readonly (readonly BracketMatch[])[], theme: ThemeId): Buffer {
  const indent = rounds.length === 1 ? 0 : GUTTER + STEP * (rounds.length - 2);
  const columns = Math.min(2, rounds.length);
  const width = Math.min(WIDEST, Math.floor((WIDTH - 3 * MARGIN - indent) / columns));
  const left = Math.floor((WIDTH - MARGIN - columns * width - indent) / 2);
  const areaOf = (round: number, index: number): Rect => ({
    x: round === 0 ? left : left + width + GUTTER + STEP * (round - 1),
    y: MARGIN + PITCH * 2 ** round * (index + 0.5) - ROW,
    width,
    height: 2 * ROW,
  });
  const seedWidth = 14 + DIGIT_WIDTH * String(Math.max(...rounds.flat(2).map((side) => side?.seed ?? 0))).length;

  return renderSheet(theme, 2 * MARGIN + PITCH * rounds[0].length, (pen, design, labels) => {
    rounds.forEach((matches, round) => {
      matches.forEach((match, index) => {
        const area = areaOf(round, index);
        if (round < rounds.length - 1) {
          const next = areaOf(round + 1, Math.floor(index / 2));
          const [x, y] = [area.x + width, area.y + ROW];
          const line =
            round === 0
              ? [x, y, next.x - 8, y, next.x - 8, next.y + ROW, next.x, next.y + ROW]
              : [x, y, x + STEP / 2, y, x + STEP / 2, next.y + (index % 2) * next.height];
          stroke(path(pen, line), design.inks.caption, 2);
        }
        labels.push(...drawMatch(pen, design, area, match, seedWidth));
      });
    });
  });
}
