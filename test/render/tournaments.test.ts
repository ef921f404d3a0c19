import { describe, expect, test } from 'vitest';
import { renderBracket } from '../../src/render/bracket.js';
import { renderCrosstable } from '../../src/render/crosstable.js';
import { drawableName } from '../../src/render/glyphs.js';
import { THEMES } from '../../src/render/themes.js';
import { decode, greyChanges } from './pictures.js';

const list = (length: number, make) => Array.from({ length }, (_, index) => make(index));

function bracket(theme, rounds: number, first = {}) {
  const side = { seed: 256, name: 'Light', score: '2½', hasWon: false };
  const matches = list(rounds, (round) => list(2 ** (rounds - round - 1), () => [side, side]));
  matches[0][0] = [{ ...side, ...first }, undefined];
  return decode(renderBracket(matches, theme));
}

function crosstable(theme, players: number, name: string) {
  const cells = list(players, () => ({ text: '1½', hasWon: true }));
  return decode(
    renderCrosstable(
      list(players, () => ({ name, cells, total: '28½' })),
      theme,
    ),
  );
}

const changesBetween = (a, b, from: number, to: number) =>
  greyChanges(a, b, { x: from, y: 0, width: to - from, height: a.height });

describe.each(THEMES)('in %s', (theme) => {
  test.each([1, 2, 3, 4])('a bracket of %i rounds tells a winner apart in greyscale', (rounds) => {
    expect(changesBetween(bracket(theme, rounds), bracket(theme, rounds, { hasWon: true }), 0, 600)).toBeGreaterThan(
      100,
    );
  });

  test('a long name stops short of the score', () => {
    const [short, long] = [bracket(theme, 4), bracket(theme, 4, { name: 'W'.repeat(32) })];
    expect(changesBetween(short, long, 0, 200)).toBeGreaterThan(100);
    expect(changesBetween(short, long, 200, 600)).toBe(0);
  });

  test.each([14, 20])('a long name stops short of a crosstable of %i', (players) => {
    const [short, long] = [crosstable(theme, players, 'Dark'), crosstable(theme, players, 'Ж'.repeat(32))];
    const cellsAt = players === 20 ? 122 : 178;
    expect(changesBetween(short, long, 0, cellsAt)).toBeGreaterThan(100);
    expect(changesBetween(short, long, cellsAt, 600)).toBe(0);
  });
});

test.each([
  ['Zoë Łącka', 'Zoë Łącka'],
  ['Свет', 'Свет'],
  ['Sáng Tối'.normalize('NFD'), 'Sáng Tối'],
  ['🔥 Dark ♟️ Light', 'Dark Light'],
  ['𝓛𝓲𝓰𝓱𝓽', 'Light'],
  ['光', ''],
  ['Light の 2', ''],
])('the name %s is drawn as "%s"', (name, drawn) => {
  expect(drawableName(name)).toBe(drawn);
});
