import { describe, expect, test } from 'vitest';
import { renderAdvantageChart, renderRatingChart } from '../../src/render/charts.js';
import { THEMES, themeOf } from '../../src/render/themes.js';
import { decode, type Picture, rgbAt, rgbOf } from './pictures.js';

const range = (length: number) => Array.from({ length }, (_, index) => index);

function isInk(picture: Picture, x: number, y: number, ink: string) {
  const wanted = rgbOf(ink);
  return rgbAt(picture, x, y).every((value, channel) => Math.abs(value - wanted[channel]) < 4);
}

const rowsWith = (picture: Picture, x: number, ink: string) =>
  range(picture.height).filter((y) => isInk(picture, x, y, ink));

describe.each(THEMES)('in %s', (theme) => {
  const { inks, stones } = themeOf(theme);

  test('the rating line follows the ratings, oldest first, and ends at a tag', () => {
    const chart = decode(renderRatingChart([1500, 1700, 1400], theme));
    const [first, peak, last] = [85, 286, 470].map((x) => rowsWith(chart, x, inks.caption)[0]);
    expect(peak).toBeLessThan(first);
    expect(first).toBeLessThan(last);
    expect(rowsWith(chart, 515, inks.gold)[0]).toBeGreaterThan(first);
  });

  test.each([[[1500]], [[1500, 1500]], [[-40.5, 3200.2]], [range(200).map((game) => 1500 + 300 * Math.sin(game))]])(
    'rating chart %# has a line from end to end',
    (ratings) => {
      const png = renderRatingChart(ratings, theme);
      const chart = decode(png);
      for (const x of [85, 286, 470]) expect(rowsWith(chart, x, inks.caption)).not.toEqual([]);
      expect(png.length).toBeLessThan(50_000);
    },
  );

  test.each([20, 4001])('an advantage over %i positions rises white and sinks black', (length) => {
    const chances = range(length).map((ply) => (ply < length / 2 ? 0.9 : 0.1));
    const chart = decode(renderAdvantageChart(chances, [], theme));
    const grounds = [150, 480].map((x) => [isInk(chart, x, 120, stones[0].face), isInk(chart, x, 210, stones[1].face)]);
    expect(grounds).toEqual([
      [true, false],
      [false, true],
    ]);
  });

  test('each mark gets a flag above its ply, even when they crowd the end', () => {
    const flagStarts = (length: number, marks: number[]) => {
      const chart = decode(
        renderAdvantageChart(
          range(length).map(() => 0.5),
          marks,
          theme,
        ),
      );
      return range(599).filter((x) => !isInk(chart, x, 13, inks.gold) && isInk(chart, x + 1, 13, inks.gold));
    };
    expect(flagStarts(1, [])).toEqual([]);
    expect(flagStarts(61, [30, 15]).map((x) => Math.round(x / 100))).toEqual([2, 3]);
    expect(flagStarts(4001, [3996, 3997, 3998, 3999, 4000])).toHaveLength(5);
  });
});
