// What a player can see on the board of why a puzzle's move is right or wrong. None of it needs a search.
import type { PointSet } from '../../engine/bits.js';
import { currentPosition, type Game, outcomeOf } from '../../engine/game.js';
import { fromOf, type Move, toOf } from '../../engine/move.js';
import { positionAfter } from '../../engine/moves.js';
import { materialOf, opposite, type Position } from '../../engine/position.js';
import { passed, takingPoints } from '../../engine/threats.js';
import type { Translator } from '../../locales/translator.js';
import { type PuzzleAttempt, solutionOf } from '../../model/puzzle.js';
import { code } from '../markdown.js';
import { coordinates } from './figure.js';
import { sideOf } from './names.js';

function pointsText({ rules }: Game, points: PointSet): string {
  return coordinates(rules.board, points).map(code).join(', ');
}

/** What sets a wrong move in the game's last position apart from the right one. */
export function whyWrong(game: Game, wrong: Move, right: Move, t: Translator): string | undefined {
  if (fromOf(wrong) === fromOf(right) && toOf(wrong) === toOf(right)) return t('puzzle.why.wrongPiece');
  const { rules } = game;
  const position = currentPosition(game);
  const [allowed, anyway] = [wrong, right].map((move) => takingPoints(rules, positionAfter(rules, position, move)));
  if (allowed === 0 || anyway !== 0) return undefined;
  return t('puzzle.why.allowsMill', { side: sideOf(opposite(position.turn)), points: pointsText(game, allowed) });
}

/** The mills that the game's last move has stopped, if it leaves the other side none. */
export function whyRight(game: Game, t: Translator): string | undefined {
  const [before, after] = game.positions.slice(-2);
  const threats = takingPoints(game.rules, passed(before));
  if (threats === 0 || outcomeOf(game) || takingPoints(game.rules, after) !== 0) return undefined;
  return t('puzzle.why.stopsMill', { side: sideOf(after.turn), points: pointsText(game, threats) });
}

/** What the whole solution achieves. */
export function pointOf(attempt: PuzzleAttempt, t: Translator): string {
  const solution = solutionOf(attempt);
  const solver = solution.positions[0].turn;
  const side = sideOf(solver);
  const outcome = outcomeOf(solution);
  if (outcome?.winner === solver) {
    return t('puzzle.points.over', { side, loser: sideOf(opposite(solver)), rule: outcome.rule });
  }
  if (attempt.puzzle.goal === 'draw') return t('puzzle.points.draw', { side });
  const lead = (position: Position): number => materialOf(position, solver) - materialOf(position, opposite(solver));
  const gain = Math.max(0, lead(currentPosition(solution)) - lead(solution.positions[0]));
  return t('puzzle.points.win', { side, gain });
}
