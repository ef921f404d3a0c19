import { readFileSync } from 'node:fs';
import { makeFen, makeNotation, parseFen, parseNotation } from '../../engine/notation.js';
import type { Position } from '../../engine/position.js';
import { type Rules, rulesOf, type VariantId } from '../../engine/variant.js';
import type { PuzzleLine, PuzzleTheme } from '../../model/puzzle.js';

export interface Puzzle extends PuzzleLine {
  readonly rules: Rules;
  /** The solver is to move. */
  readonly start: Position;
  /** The weakest of the computer's levels that solves it. */
  readonly level: number;
}

/** A row of the catalogue. It is enough to choose by, so only the chosen one has its position and moves read. */
export interface Entry extends Omit<Puzzle, 'rules' | 'start' | 'line'> {
  readonly variant: VariantId;
  /** In notation. It is also the puzzle's name, under which its rating is kept. */
  readonly position: string;
  readonly moves: string;
}

export const CATALOGUE_FILE = new URL('../../../assets/puzzles.tsv', import.meta.url);
const HEADER = ['variant', 'position', 'goal', 'level', 'asked', 'winIn', 'themes', 'moves'];

/** By level, from 1. */
const FIRST_RATINGS = [800, 950, 1100, 1300, 1500, 1700, 1900];
/** A newcomer's first puzzle is the daily one, so it is never a hard one. Nor is it one for level 1 or 2. */
const DAILY_LEVELS = [3, 4, 5];

let entries: readonly Entry[] | undefined;

export function catalogue(): readonly Entry[] {
  entries ??= readFileSync(CATALOGUE_FILE, 'utf8').trim().split(/\r?\n/).slice(1).map(parseRow);
  return entries;
}

/** In the catalogue's order. */
export function dailyEntry(day: number): Entry {
  const daily = catalogue().filter(
    ({ variant, level, asked, goal }) =>
      variant === 'nine' && DAILY_LEVELS.includes(level) && (goal === 'win' || asked > 1),
  );
  return daily[day % daily.length];
}

export function firstRatingOf({ level }: Entry): number {
  return FIRST_RATINGS[level - 1];
}

export function puzzleOf({ variant, position, moves, ...rest }: Entry): Puzzle {
  const rules = rulesOf(variant);
  const start = parseFen(rules, position);
  const line = moves.split(' ').map((text) => parseNotation(rules.board, text));
  if (!start.ok || !line.every((move) => move !== undefined)) {
    throw new Error(`The puzzle at ${position} is unreadable.`);
  }
  return { ...rest, rules, start: start.value, line };
}

export function makeCatalogue(puzzles: readonly Puzzle[]): string {
  const rows = puzzles.map(({ rules: { variant, board }, start, goal, level, asked, winIn, themes, line }) => {
    const moves = line.map((move) => makeNotation(board, move));
    return [variant, makeFen(board, start), goal, level, asked, winIn, themes.join(' '), moves.join(' ')];
  });
  return [HEADER, ...rows].map((cells) => `${cells.join('\t')}\n`).join('');
}

function parseRow(row: string): Entry {
  const [variant, position, goal, level, asked, winIn, themes, moves] = row.split('\t');
  return {
    variant: variant as VariantId,
    position,
    goal: goal as Entry['goal'],
    level: Number(level),
    asked: Number(asked),
    winIn: winIn === '' ? null : Number(winIn),
    themes: themes.split(' ') as PuzzleTheme[],
    moves,
  };
}
