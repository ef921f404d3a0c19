import { BLACK } from '../engine/position.js';
import { drawableName } from './glyphs.js';
import { type Rect, WIDTH } from './layout.js';
import { box, fill, type Pen, path, stroke, write, writeWithin } from './pen.js';
import { renderSheet } from './sheet.js';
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

function drawSide(pen: Pen, { inks, stones }: Theme, area: Rect, side: BracketSide, seedWidth: number): void {
  const ink = side.hasWon ? stones[BLACK].rim : inks.caption;
  const [right, y] = [area.x + area.width, area.y + area.height / 2];
  const scoreWidth = side.score === '' ? 0 : 8 + 15 * side.score.length;
  const nameAt = area.x + seedWidth;
  write(pen, String(side.seed), ink, TEXT_SIZE - 4, area.x + seedWidth / 2, y);
  writeWithin(pen, drawableName(side.name), ink, TEXT_SIZE, nameAt, y, right - nameAt - scoreWidth - 6);
  write(pen, side.score, ink, TEXT_SIZE, right - scoreWidth / 2 - 2, y);
}

/** A winner's row is gold, and pointed for whoever cannot tell that. */
function drawMatch(pen: Pen, theme: Theme, area: Rect, match: BracketMatch, seedWidth: number): void {
  match.forEach((side, index) => {
    const row = { ...area, y: area.y + index * ROW + index, height: ROW - 1 };
    const ink = side?.hasWon ? theme.inks.gold : theme.inks.tray;
    const right = row.x + row.width;
    fill(box(pen, row, index === 0 ? [8, 0, 0, 0] : [0, 0, 0, 8]), ink);
    if (side?.hasWon)
      fill(path(pen, [right, row.y, right + 7, row.y + row.height / 2, right, row.y + row.height]), ink);
    if (side) drawSide(pen, theme, row, side, seedWidth);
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

  return renderSheet(theme, 2 * MARGIN + PITCH * rounds[0].length, (pen, design) => {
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
          stroke(path(pen, line), design.inks.shadow, 2);
        }
        drawMatch(pen, design, area, match, seedWidth);
      });
    });
  });
}
