import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bit, has, NO_POINT, setOf } from '../../src/engine/bits.js';
import { choicesOf } from '../../src/engine/draft.js';
import { currentPosition, makeGame } from '../../src/engine/game.js';
import { makeMove, NO_MOVE } from '../../src/engine/move.js';
import { BLACK, COLORS, makePosition, piecesOf, WHITE } from '../../src/engine/position.js';
import { rulesOf, VARIANTS } from '../../src/engine/variant.js';
import { renderBoard } from '../../src/render/board.js';
import { CENTRE, layoutOf, PANEL, TRAYS } from '../../src/render/layout.js';
import type { Scene } from '../../src/render/scene.js';
import { THEMES, themeOf } from '../../src/render/themes.js';
import { around, decode, gameOf, greyAt, greyChanges, moveOf, type Picture, randomGame, rgbAt } from './pictures.js';

const { board } = rulesOf('nine');
const { spots } = layoutOf(board);
const MIDDLE_GAME = 'W.BWW.B..BW.BW.B.W.B.WB. w 0 0';

const spotOf = (name: string) => spots[board.names.indexOf(name)];
const pointsNamed = (names: string) => setOf(names.split(' ').map((name) => board.names.indexOf(name)));

/** The points at which two pictures differ for someone who sees no colour. */
function changedPoints(a: Picture, b: Picture) {
  const changed = board.names.filter((name) => greyChanges(a, b, around(spotOf(name), 34)) > 100);
  return changed.sort().join(' ');
}

describe.each(THEMES)('in greyscale, the %s theme', (theme) => {
  const draw = (scene: Omit<Scene, 'theme'>) => decode(renderBoard({ ...scene, theme }));
  const game = gameOf('', MIDDLE_GAME);
  const plain = draw({ game });

  test.each([
    ['a placement', gameOf('d6 f4'), 'f4'],
    ['a slide', gameOf('a7-d7', MIDDLE_GAME), 'a7 d7'],
    ['a mill and its victim', gameOf('f4-f6xd2', MIDDLE_GAME), 'b6 d2 d6 f4 f6'],
    ['both of two mills', gameOf('d7 a1 d5 g1 b6 b2 f6 e3 d6xa1'), 'a1 b6 d5 d6 d7 f6'],
  ])('marks %s as the last move', (_, played, points) => {
    const unmarked = makeGame(played.rules, currentPosition(played));
    expect(changedPoints(draw({ game: played }), draw({ game: unmarked }))).toBe(points);
  });

  test.each([
    ['empty points on offer', { choices: pointsNamed('c4 g1') }, 'c4 g1'],
    ['pieces on offer', { choices: pointsNamed('a7 f4') }, 'a7 f4'],
    ['pieces to take', { choices: pointsNamed('d2 g7') }, 'd2 g7'],
    ['a lifted piece', { draft: moveOf('a7-') }, 'a7'],
    ['a suggestion', { suggestion: moveOf('f4-f6xg7') }, 'f6 g7'],
    ['a mistake', { played: moveOf('a7-d7') }, 'd7'],
  ])('marks %s', (_, marks, points) => {
    expect(changedPoints(draw({ game, ...marks }), plain)).toBe(points);
  });

  test('tells the played move from the better one', () => {
    const swapped = (a: string, b: string) =>
      changedPoints(
        draw({ game, played: moveOf(a), suggestion: moveOf(b) }),
        draw({ game, played: moveOf(b), suggestion: moveOf(a) }),
      );
    expect(swapped('a7-d7', 'f4-g4')).toBe('d7 g4');
    expect(swapped('f4-f6xg7', 'f4-f6xd1')).toBe('d1 g7');
    expect(swapped('a1-b2', 'b4-b2')).toMatch(/a1.* b4/);
  });

  test('shows a mill that awaits its removal on the board, and keeps the turn', () => {
    const waiting = draw({ game, draft: moveOf('f4-f6') });
    expect(changedPoints(waiting, draw({ game: gameOf('f4-f6xd2', MIDDLE_GAME) }))).toBe('d2');
    for (const tray of TRAYS) expect(greyChanges(waiting, plain, tray)).toBe(0);
  });

  test('still shows the removed piece when its point is on offer', () => {
    const taken = gameOf('d6 f4 b6 d2 f6xd2');
    const choices = pointsNamed('d2');
    const unmarked = draw({ game: makeGame(taken.rules, currentPosition(taken)), choices });
    expect(changedPoints(draw({ game: taken, choices }), unmarked)).toContain('d2');
  });

  test('points at the tray of the side to move', () => {
    const over = draw({ game, winner: null });
    const pointers = (picture: Picture) =>
      TRAYS.map((tray) => greyChanges(picture, over, { ...tray, x: 0, width: 38 }) > 100);
    expect(pointers(plain)).toEqual([true, false]);
    expect(pointers(draw({ game: gameOf('d6') }))).toEqual([false, true]);
  });

  test('shows pieces in hand in their own tray, and taken ones in the taker’s', () => {
    const trays = (hands: string) => {
      const [white, black] = hands.split(' ').map(Number);
      return draw({
        game: makeGame(game.rules, makePosition(WHITE, pointsNamed('a7 d7 g7'), pointsNamed('a1 d1 g1'), white, black)),
      });
    };
    const halves = TRAYS.flatMap((tray) => [
      { ...tray, width: 300 },
      { ...tray, x: tray.x + 344, width: 200 },
    ]);
    const changed = (hands: string) => halves.map((half) => greyChanges(trays('4 4'), trays(hands), half) > 50);
    expect(changed('3 4')).toEqual([true, false, false, true]);
    expect(changed('4 3')).toEqual([false, true, true, false]);
  });

  test.each(['nine', 'six', 'three'] as const)('tells every result of %s from the others', (variant) => {
    const pictures = ([undefined, null, WHITE, BLACK] as const).map((winner) =>
      draw({ game: gameOf('', undefined, variant), winner }),
    );
    const areas = variant === 'three' ? TRAYS : [around(CENTRE, 44)];
    pictures.forEach((picture, index) => {
      for (const other of pictures.slice(0, index)) {
        expect(Math.max(...areas.map((area) => greyChanges(picture, other, area)))).toBeGreaterThan(400);
      }
    });
  });
});

test('every point has a label of its own', () => {
  const picture = decode(renderBoard({ game: gameOf(''), theme: 'paper', choices: board.all }));
  const labels = spots.map(({ x, y }) =>
    Array.from({ length: 36 * 24 }, (_, at) =>
      greyAt(picture, x - 18 + (at % 36), y - 12 + Math.floor(at / 36)),
    ).join(),
  );
  expect(new Set(labels).size).toBe(24);
});

test('the pieces can be read back from any board, which stays under 50 kB', () => {
  const games = fc.tuple(fc.constantFrom(...VARIANTS), fc.nat(90), fc.integer({ min: 1, max: 1e6 }));
  fc.assert(
    fc.property(games, fc.constantFrom(...THEMES), ([variant, plies, seed], theme) => {
      const game = randomGame(variant, plies, seed);
      const position = currentPosition(game);
      const png = renderBoard({ game, theme, choices: choicesOf(game.rules, position, NO_MOVE) });
      const picture = decode(png);
      const layout = layoutOf(game.rules.board);
      expect([picture.width, picture.height]).toEqual([600, 720]);
      expect(png.length).toBeLessThan(50_000);
      for (const color of COLORS) {
        const face = Buffer.from(themeOf(theme).stones[color].face.slice(1), 'hex');
        const seen = layout.spots.map(({ x, y }) => face.equals(Buffer.from(rgbAt(picture, x, y - 25 * layout.scale))));
        expect(seen).toEqual(layout.spots.map((_, point) => has(piecesOf(position, color), point)));
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test.each(THEMES)('the busiest boards in %s stay under 50 kB', (theme) => {
  for (const plies of [0, 6, 12, 18, 23]) {
    const game = randomGame('twelve', plies, 3, true);
    expect(renderBoard({ game, theme, choices: game.rules.board.all }).length).toBeLessThan(50_000);
  }
});

test.each(['nine', 'six', 'three'] as const)('marks on the corners of %s stay inside the picture', (variant) => {
  const game = gameOf('', undefined, variant);
  const last = game.rules.board.names.length - 1;
  const plain = decode(renderBoard({ game, theme: 'slate' }));
  for (const [from, to] of [
    [0, 2],
    [2, last],
    [last, last - 2],
    [last - 2, 0],
  ]) {
    const move = makeMove(from, to, from);
    const marks = {
      played: move,
      suggestion: makeMove(to, from, to),
      draft: makeMove(to, NO_POINT),
      choices: bit(from),
    };
    const marked = decode(renderBoard({ game, theme: 'slate', ...marks }));
    for (const x of [0, 596]) expect(greyChanges(marked, plain, { ...PANEL, x, width: 4 })).toBe(0);
  }
});

test('a new process with no system fonts draws the same bytes as this well-used one', () => {
  const folder = mkdtempSync(join(tmpdir(), 'merels-fonts-'));
  const scene = { theme: 'wood', choices: board.all, winner: null } as const;
  const script = `
    import { renderBoard } from '${new URL('../../src/render/board.ts', import.meta.url)}';
    import { gameOf } from '${new URL('pictures.ts', import.meta.url)}';
    process.stdout.write(renderBoard({ ...${JSON.stringify(scene)}, game: gameOf('d6 f4') }));`;
  try {
    writeFileSync(join(folder, 'fonts.conf'), '<fontconfig></fontconfig>');
    const env = { HOME: folder, FONTCONFIG_FILE: join(folder, 'fonts.conf'), XDG_DATA_DIRS: folder };
    const png = execFileSync(process.execPath, ['--import=tsx', '--input-type=module', '-e', script], { env });
    expect(png.equals(renderBoard({ ...scene, game: gameOf('d6 f4') }))).toBe(true);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
