import { dailyEntry, puzzleOf } from '../../src/computer/puzzles/catalogue.js';
import { currentPosition, legalMoves, makeNotation } from '../../src/engine/index.js';
import { SECOND } from '../../src/model/time.js';
import { dayOf } from '../../src/play/training/streak.js';

export function dailyAt(time: number) {
  return puzzleOf(dailyEntry(dayOf(time)));
}

/** The moves that a puzzle asks for. */
export function askedMoves({ line, asked }) {
  return line.filter((_, ply) => ply % 2 === 0).slice(0, asked);
}

export function latestAttempt(bot, user = bot.white) {
  const [{ id }] = bot.query('SELECT max(id) AS id FROM puzzleAttempts WHERE userId = ?', user.id);
  return bot.play().store.puzzleAttempts.get(id);
}

export function wrongMoves(attempt): string[] {
  return legalMoves(attempt.rules, currentPosition(attempt))
    .filter((move) => move !== attempt.puzzle.line[attempt.moves.length])
    .map((move) => makeNotation(attempt.rules.board, move));
}

/** Taps a move, slowly enough that it may begin on the key where the last one ended. */
export function tapMove(bot, board, move: string, user = bot.white) {
  bot.skip(SECOND);
  return bot.tap(board, move, [user]);
}

/** Taps the rest of the user's open puzzle, and gives its board. */
export async function solvePuzzle(bot, board, user = bot.white) {
  const { rules, puzzle, moves } = latestAttempt(bot, user);
  for (const move of askedMoves(puzzle).slice(moves.length / 2)) {
    await tapMove(bot, board, makeNotation(rules.board, move), user);
  }
  bot.skip(SECOND);
  return bot.discord.current(board);
}
