import { DIFFICULTIES, dailyPuzzle, type Puzzle, puzzles } from '../computer/puzzles/catalogue.js';
import { makeGame } from '../engine/game.js';
import { makeNotation } from '../engine/notation.js';
import { COMPUTER, type Match } from '../store/match.js';
import type { Actor, Club } from './club.js';
import { runningGames } from './lookup.js';
import { ABORTED, finish } from './progress.js';
import type { Sheet } from './sheet.js';
import { seatPlayers, startMatch } from './starting.js';
import { dayOf } from './streak.js';
import { change } from './turns.js';

export { DIFFICULTIES };
export type Difficulty = Puzzle['difficulty'];

/** Without a difficulty it is today's puzzle, or any other once that is solved. It replaces an unfinished one. */
export function startPuzzle(club: Club, actor: Actor, wanted: Difficulty | null): Sheet {
  const { store } = club;
  const today = dayOf(actor.now);
  const day = wanted === null && store.players.get(actor.userId).puzzleDay < today ? today : null;
  const pool = puzzles().filter(({ difficulty }) => wanted === null || difficulty === wanted);
  const { rules, start, solution, winIn, theme, difficulty } =
    day === null ? pool[Math.floor(club.random() * pool.length)] : dailyPuzzle(day);

  return change(club, actor, () => {
    for (const { id, kind } of runningGames(club, actor)) {
      if (kind === 'puzzle') finish(club, store.matches.get(id) as Match, ABORTED, actor.now);
    }
    return startMatch(club, actor, {
      kind: 'puzzle',
      players: seatPlayers(club, actor.userId, start.turn, COMPUTER),
      game: makeGame(rules, start),
      puzzle: { solution: makeNotation(rules.board, solution), winIn, theme, difficulty, day, slip: null },
    });
  });
}
