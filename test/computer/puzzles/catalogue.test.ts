import { expect, it } from 'vitest';
import { dailyPuzzle, idOf, puzzles } from '../../../src/computer/puzzles/catalogue.js';
import { puzzleThemeOf } from '../../../src/computer/puzzles/theme.js';
import { makeGame, outcomeOf } from '../../../src/engine/game.js';
import { opposite } from '../../../src/engine/position.js';
import { symmetriesOf, transformPosition } from '../../../src/engine/symmetry.js';
import { rulesOf } from '../../../src/engine/variant.js';
import { DIFFICULTIES, PUZZLE_THEMES } from '../../../src/model/puzzle.js';
import { notationOf, play, setUp } from '../../engine/support.js';

it('holds at least 300 puzzles, mostly of nine, with plenty of each theme and difficulty', () => {
  expect(puzzles().length).toBeGreaterThanOrEqual(300);
  expect(puzzles().filter(({ rules }) => rules === rulesOf('nine')).length).toBeGreaterThan(0.8 * puzzles().length);
  for (const kind of [...PUZZLE_THEMES, ...DIFFICULTIES]) {
    expect(puzzles().filter(({ theme, difficulty }) => kind === theme || kind === difficulty).length).toBeGreaterThan(
      50,
    );
  }
});

it('gives twins one id, and holds no twins', () => {
  for (const { id, rules, start } of puzzles()) {
    for (const symmetry of symmetriesOf(rules.board)) {
      expect(idOf(rules, { ...transformPosition(symmetry, start), turn: opposite(start.turn) })).toBe(id);
    }
  }
  expect(new Set(puzzles().map(({ id }) => id)).size).toBe(puzzles().length);
});

it('has lines that the referee accepts, that win, and that show their theme', () => {
  for (const { rules, start, line, theme } of puzzles()) {
    const game = play(makeGame(rules, start), notationOf(makeGame(rules), line).join(' '));
    expect(outcomeOf(game)?.winner).toBe(start.turn);
    expect(puzzleThemeOf(game)).toBe(theme);
  }
});

it.each([
  ['runningMill', 'a7 d7 g7 b6 f6', 'a1 c3 e3 g4', 'd7-d6xa1'],
  ['flying', 'a7 d7 c3', 'b6 e3 g1', 'c3-g7xg1'],
  ['blockade', 'd7 a4 g4 d2', 'a7 a1 g7 g1', 'd2-d1'],
  ['sacrifice', 'a7 d7 f6 d1', 'b2 f2 d3 c5', 'd7-g7 d3-d2xa7'],
  [undefined, 'a7 d7 f6 g1', 'b2 f2 d3 c5', 'd7-g7 d3-d2xa7'],
  [undefined, 'a7 d7 g4 d2', 'b6 e3 g1', 'g4-g7xg1'],
])('sees the theme %s', (theme, white, black, line) => {
  expect(puzzleThemeOf(play(setUp(rulesOf('nine'), white, black), line))).toBe(theme);
});

it('gives every puzzle but the hard ones its day before any comes again', () => {
  const daily = puzzles().filter(({ difficulty }) => difficulty !== 'hard');
  const days = daily.map((_, offset) => dailyPuzzle(20_820 + offset));
  expect(new Set(days)).toEqual(new Set(daily));
  expect(dailyPuzzle(20_820 + days.length)).toBe(days[0]);
});
