// Rewrites the puzzle catalogue from seeded self-play: npx tsx tools/mine-puzzles.ts
import { writeFileSync } from 'node:fs';
import { CATALOGUE_FILE, idOf, makeEntry, type Puzzle } from '../src/computer/puzzles/catalogue.js';
import { forcedWin } from '../src/computer/puzzles/prover.js';
import { isOnlyWin, solve } from '../src/computer/puzzles/solve.js';
import { makeRandom } from '../src/computer/random.js';
import { isLoss, isWin, type Tables, UNKNOWN } from '../src/computer/tables/probe.js';
import { count } from '../src/engine/bits.js';
import { makeGame } from '../src/engine/game.js';
import { legalMoves, positionAfter } from '../src/engine/moves.js';
import type { Position } from '../src/engine/position.js';
import { type Rules, rulesOf } from '../src/engine/variant.js';
import { DIFFICULTIES, PUZZLE_THEMES } from '../src/model/puzzle.js';
import { hastyGame } from './mine-games.js';
import { proofTables } from './mine-tables.js';

interface Seam {
  readonly rules: Rules;
  readonly games: number;
  /** In this many of them, positions just beyond the tables are searched too, which costs far more. */
  readonly searchedGames: number;
  /** The most puzzles of one theme and difficulty. */
  readonly share: number;
}

const SEAMS: readonly Seam[] = [
  { rules: rulesOf('nine'), games: 700_000, searchedGames: 30_000, share: 36 },
  { rules: rulesOf('six'), games: 15_000, searchedGames: 0, share: 6 },
];
const PER_KIND = 36;
const SHORTEST_PLIES = 3;
const LONGEST_PLIES = 15;
const FEWEST_CHOICES = 4;
const MOST_PIECES_SEARCHED = 11;

function fitsPuzzle(plies: number): boolean {
  return plies >= SHORTEST_PLIES && plies <= LONGEST_PLIES;
}

/** A cheap sieve before the proof. */
function isPromising(rules: Rules, position: Position, tables: Tables, searching: boolean): boolean {
  const result = tables.probe(position);
  if (result !== UNKNOWN) {
    if (!isWin(result) || !fitsPuzzle(result)) return false;
    return (
      legalMoves(rules, position).filter((move) => isLoss(tables.probe(positionAfter(rules, position, move))))
        .length === 1
    );
  }
  if (!searching || position.ownHand > 0 || count(position.own | position.foe) > MOST_PIECES_SEARCHED) return false;
  const game = makeGame(rules, { ...position, quiet: 0 });
  const win = forcedWin(game, position.turn, { tables, nodes: 2000 });
  return win !== undefined && fitsPuzzle(win.plies) && isOnlyWin(game, win.move, { tables, nodes: 5000 });
}

function* mine({ rules, games, searchedGames }: Seam): Generator<Puzzle> {
  const tables = proofTables(rules);
  const seen = new Set<string>();
  for (let seed = 0; seed < games; seed++) {
    for (const position of hastyGame(rules, makeRandom(seed))) {
      if (!isPromising(rules, position, tables, seed < searchedGames)) continue;
      const id = idOf(rules, position);
      if (seen.has(id) || legalMoves(rules, position).length < FEWEST_CHOICES) continue;
      seen.add(id);
      const solved = solve(rules, { ...position, quiet: 0 }, tables);
      if (solved.ok && fitsPuzzle(solved.value.line.length)) yield solved.value;
    }
  }
}

/** The first of each list, then the second of each, and so on. */
function dealt<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const rounds = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: rounds }, (_, round) => lists.flatMap((list) => list.slice(round, round + 1))).flat();
}

/** Spreads the choice over variants, numbers of pieces and lengths. */
function varied(found: readonly Puzzle[]): Puzzle[] {
  const groups = new Map<string, Puzzle[]>();
  for (const puzzle of found) {
    const key = [puzzle.rules.variant, count(puzzle.start.own), count(puzzle.start.foe), puzzle.winIn].join();
    const group = groups.get(key) ?? [];
    group.push(puzzle);
    groups.set(key, group);
  }
  return dealt([...groups.values()]);
}

/** Accepts a puzzle unless its opening lies on the line of an accepted one, or the other way round. */
function makeNoveltyCheck(): (puzzle: Puzzle) => boolean {
  const openings = new Set<string>();
  const lines = new Set<string>();
  return ({ rules, start, line }) => {
    const ids = makeGame(rules, start, line).positions.map((position) => idOf(rules, position));
    const opening = ids.slice(0, 2);
    if (opening.some((id) => lines.has(id)) || ids.some((id) => openings.has(id))) return false;
    for (const id of opening) openings.add(id);
    for (const id of ids) lines.add(id);
    return true;
  };
}

function choose(found: readonly Puzzle[], acceptIfNew: (puzzle: Puzzle) => boolean): Puzzle[] {
  const chosen: Puzzle[] = [];
  for (const puzzle of varied(found)) {
    const hasRoom = SEAMS.every(
      ({ rules, share }) => rules !== puzzle.rules || chosen.filter((other) => other.rules === rules).length < share,
    );
    if (chosen.length < PER_KIND && hasRoom && acceptIfNew(puzzle)) chosen.push(puzzle);
  }
  return chosen;
}

const found = SEAMS.flatMap((seam) => [...mine(seam)]);
const acceptIfNew = makeNoveltyCheck();
// Stepping through both lists at once meets every pair, and changes theme and difficulty from one day to the next.
const kinds = Array.from({ length: PUZZLE_THEMES.length * DIFFICULTIES.length }, (_, step) => {
  const [theme, difficulty] = [PUZZLE_THEMES[step % PUZZLE_THEMES.length], DIFFICULTIES[step % DIFFICULTIES.length]];
  const candidates = found.filter((puzzle) => puzzle.theme === theme && puzzle.difficulty === difficulty);
  const chosen = choose(candidates, acceptIfNew);
  console.log(`${theme}, ${difficulty}: ${chosen.length} of ${candidates.length}`);
  return chosen;
});
const entries = dealt(kinds).map((puzzle) => JSON.stringify(makeEntry(puzzle)));
writeFileSync(CATALOGUE_FILE, `[\n${entries.join(',\n')}\n]\n`);
console.log(`Wrote ${entries.length} puzzles.`);
