import { catalogue, type Entry, firstRatingOf } from '../../computer/puzzles/catalogue.js';
import { makeFen } from '../../engine/notation.js';
import type { PuzzleAttempt, PuzzleScore } from '../../model/puzzle.js';
import type { PlayContext } from '../context.js';
import { type Glicko, rate, UNRATED } from '../ratings/glicko.js';
import { isProvisional, marginOf, ratingAt } from '../ratings/ratings.js';

/** A level's success is some evidence, so a new puzzle is less of an unknown than a new player. */
const FIRST_DEVIATION = 200;

export function ratingOfPuzzle({ store }: PlayContext, entry: Entry): Glicko {
  return (
    store.puzzleRatings.get(entry.position) ?? { ...UNRATED, rating: firstRatingOf(entry), deviation: FIRST_DEVIATION }
  );
}

export function ratingOfSolver({ store, time }: PlayContext, userId: string): Glicko {
  return ratingAt(store.players.get(userId).puzzleRating ?? undefined, time.wall());
}

/** If the ratings still hang on the attempt, rates it as a game between the solver and the puzzle. */
export function settleRatings(play: PlayContext, attempt: PuzzleAttempt, isSolved: boolean): PuzzleScore {
  const { userId, score, rules, positions } = attempt;
  const position = makeFen(rules.board, positions[0]);
  const entry = score.isAtStake && catalogue().find((other) => other.position === position);
  if (!entry) return { ...score, isAtStake: false };

  const [solver, puzzle] = [ratingOfSolver(play, userId), ratingOfPuzzle(play, entry)];
  const rated = rate(solver, [{ opponent: puzzle, score: Number(isSolved) }]);
  play.store.players.change(userId, { puzzleRating: { ...rated, playedAt: play.time.wall() } });
  play.store.puzzleRatings.save(position, rate(puzzle, [{ opponent: solver, score: Number(!isSolved) }]));
  const [before, after] = [Math.round(solver.rating), Math.round(rated.rating)];
  return { ...score, isAtStake: false, ratingChange: { before, after, provisional: isProvisional(marginOf(rated)) } };
}
