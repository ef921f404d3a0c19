// Rewrites the puzzle catalogue from seeded games. After `merels solve`: npx tsx tools/mine-puzzles.ts
import { writeFileSync } from 'node:fs';
import { CATALOGUE_FILE, makeCatalogue, type Puzzle } from '../src/computer/puzzles/catalogue.js';
import { makeRandom, shuffled } from '../src/computer/random.js';
import { DRAWN, LOST, type Values, WON } from '../src/computer/values.js';
import { makeGame } from '../src/engine/game.js';
import { COLORS, materialOf, type Position } from '../src/engine/position.js';
import { type Rules, rulesOf } from '../src/engine/variant.js';
import { seededGame, weakestSolver } from './mine-games.js';
import { lineFrom } from './mine-line.js';
import { phaseOf } from './mine-themes.js';
import { twinKey } from './mine-twins.js';
import { exactValues } from './mine-values.js';

interface Seam {
  readonly rules: Rules;
  readonly games: number;
  /** Defences are common, but for flying ones, so only this many of the games are searched for them. */
  readonly gamesForDraws: number;
  readonly puzzles: number;
}

const SEAMS: readonly Seam[] = [
  { rules: rulesOf('nine'), games: 8000, gamesForDraws: 1500, puzzles: 5400 },
  { rules: rulesOf('six'), games: 1200, gamesForDraws: 300, puzzles: 500 },
];

/** Few games are still in the balance when a side is about to fly, so their endings are played again so often. */
const REPLAYS = 5;
const ENDING_PIECES = 4;

function positionsOf(rules: Rules, seed: number, values: Values): Position[] {
  const { positions } = seededGame(rules, seed);
  const ending = positions.find(
    (position) =>
      COLORS.some((color) => materialOf(position, color) <= ENDING_PIECES) && values.valueOf(position) === DRAWN,
  );
  const replays = Array.from({ length: ending && rules.flying ? REPLAYS : 0 }, (_, replay) =>
    seededGame(rules, -REPLAYS * seed - replay, ending),
  );
  return [...positions, ...replays.flatMap((game) => game.positions)];
}

function* mine({ rules, games, gamesForDraws }: Seam): Generator<Puzzle> {
  const values = exactValues(rules);
  const seen = new Set<string>();
  for (let seed = 0; seed < games; seed++) {
    for (const position of positionsOf(rules, seed, values)) {
      const start = { ...position, quiet: 0 };
      const value = values.valueOf(start);
      const wantsDraw = seed < gamesForDraws || phaseOf(rules, start) === 'flying';
      if (value === LOST || (value !== WON && !wantsDraw) || seen.has(twinKey(rules, start))) continue;
      const found = lineFrom(rules, start, values);
      if (!found) continue;
      seen.add(twinKey(rules, start));
      const level = weakestSolver(makeGame(rules, start, found.line), found.asked);
      if (level) yield { ...found, rules, start, level };
    }
  }
}

/** The first of each list, then the second of each, and so on. */
function dealt<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const rounds = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: rounds }, (_, round) => lists.flatMap((list) => list.slice(round, round + 1))).flat();
}

/** Spreads the choice over goals, themes, levels and lengths, so that no rare kind is crowded out. */
function varied(found: readonly Puzzle[]): Puzzle[] {
  const kinds = new Map<string, Puzzle[]>();
  for (const puzzle of found) {
    const key = [puzzle.goal, puzzle.themes, puzzle.level, puzzle.asked > 1].join();
    const kind = kinds.get(key) ?? [];
    kind.push(puzzle);
    kinds.set(key, kind);
  }
  return dealt([...kinds.values()]);
}

/** Leaves out a puzzle that asks about a position which an earlier one asks about, or about its twin. */
function withoutOverlaps(puzzles: readonly Puzzle[]): Puzzle[] {
  const taken = new Set<string>();
  return puzzles.filter(({ rules, start, line, asked }) => {
    const { positions } = makeGame(rules, start, line);
    const keys = Array.from({ length: asked }, (_, turn) => twinKey(rules, positions[2 * turn]));
    if (keys.some((key) => taken.has(key))) return false;
    for (const key of keys) taken.add(key);
    return true;
  });
}

const chosen = SEAMS.flatMap((seam) => {
  const found = [...mine(seam)];
  const kept = withoutOverlaps(varied(found)).slice(0, seam.puzzles);
  console.log(`${seam.rules.name}: kept ${kept.length} of ${found.length}.`);
  return kept;
});
// The daily puzzle goes through the file in order.
writeFileSync(CATALOGUE_FILE, makeCatalogue(shuffled(makeRandom(1), chosen)));
