import { expect, test } from 'vitest';
import { THEMES, themeOf } from '../../src/render/themes.js';
import { rgbOf } from './pictures.js';

/** The contrast ratio of WCAG 2. */
function contrast(...inks: [string, string]) {
  const [a, b] = inks.map((ink) => {
    const [red, green, blue] = rgbOf(ink).map((value) =>
      value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(a / b, b / a);
}

test.each(THEMES)('%s has readable text, and marks that stand out from its board', (theme) => {
  const { inks, stones } = themeOf(theme);
  expect(contrast(inks.caption, inks.frame)).toBeGreaterThan(4.5);
  expect(contrast(inks.caption, inks.tray)).toBeGreaterThan(4.5);
  expect(contrast(inks.choice, inks.chip)).toBeGreaterThan(4.5);
  expect(contrast(stones[0].face, stones[1].face)).toBeGreaterThan(7);
  for (const mark of [inks.line, inks.lastMove, inks.good, inks.bad, ...stones.map(({ rim }) => rim)]) {
    expect(contrast(mark, inks.board), mark).toBeGreaterThan(3);
  }
});
