import { readFileSync } from 'node:fs';
import { mapSet } from '../../engine/bits.js';
import type { Move } from '../../engine/move.js';
import { makeFen, makeNotation, parseFen, parseNotation } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import { type Symmetry, symmetriesOf } from '../../engine/symmetry.js';
import { type Rules, rulesOf, type VariantId } from '../../engine/variant.js';
import type { Difficulty, PuzzleTheme } from '../../model/puzzle.js';

export interface Puzzle {
  /** From the position alone, and the same for its symmetric and colour-swapped twins. */
  readonly id: string;
  readonly rules: Rules;
  /** The solver is to move. */
  readonly start: Position;
  /** The only first move that wins. */
  readonly solution: Move;
  /** The quickest win against the most stubborn defence: both sides' moves, from `solution` to the end. */
  readonly line: readonly Move[];
  /** The solver's moves in `line`. */
  readonly winIn: number;
  readonly theme: PuzzleTheme;
  readonly difficulty: Difficulty;
}

/** A puzzle as the catalogue file holds it. */
export interface Entry {
  readonly variant: VariantId;
  readonly flying: boolean;
  readonly position: string;
  readonly theme: PuzzleTheme;
  readonly line: string;
}

export const CATALOGUE_FILE = new URL('../../../assets/puzzles.json', import.meta.url);

let catalogue: readonly Puzzle[] | undefined;

export function puzzles(): readonly Puzzle[] {
  catalogue ??= (JSON.parse(readFileSync(CATALOGUE_FILE, 'utf8')) as Entry[]).map(parseEntry);
  return catalogue;
}

/** In the catalogue's order. A newcomer's first puzzle is the daily one, so it is never a hard one. */
export function dailyPuzzle(dayNumber: number): Puzzle {
  const daily = puzzles().filter(({ difficulty }) => difficulty !== 'hard');
  return daily[dayNumber % daily.length];
}

export function makePuzzle(rules: Rules, start: Position, line: readonly Move[], theme: PuzzleTheme): Puzzle {
  const winIn = (line.length + 1) / 2;
  const difficulty = winIn <= 2 ? 'easy' : winIn <= 4 ? 'medium' : 'hard';
  return { id: idOf(rules, start), rules, start, solution: line[0], line, winIn, theme, difficulty };
}

const symmetries: Partial<Record<VariantId, Symmetry[]>> = {};

export function idOf({ variant, board }: Rules, { own, foe, ownHand, foeHand }: Position): string {
  symmetries[variant] ??= symmetriesOf(board);
  const twins = symmetries[variant].map(({ map }) => mapSet(map, own) * (board.all + 1) + mapSet(map, foe));
  return `${variant}-${[ownHand, foeHand, Math.min(...twins)].map((part) => part.toString(36)).join('')}`;
}

export function makeEntry({ rules: { variant, flying, board }, start, theme, line }: Puzzle): Entry {
  const moves = line.map((move) => makeNotation(board, move));
  return { variant, flying, position: makeFen(board, start), theme, line: moves.join(' ') };
}

function parseEntry(entry: Entry): Puzzle {
  const rules = rulesOf(entry.variant, entry.flying);
  const start = parseFen(rules, entry.position);
  const line = entry.line.split(' ').map((text) => parseNotation(rules.board, text));
  if (!start.ok || !line.every((move) => move !== undefined)) {
    throw new Error(`The puzzle at ${entry.position} is unreadable.`);
  }
  return makePuzzle(rules, start.value, line, entry.theme);
}
