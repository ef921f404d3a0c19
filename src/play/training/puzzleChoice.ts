import { catalogue, dailyEntry, type Entry, firstRatingOf, puzzleOf } from '../../computer/puzzles/catalogue.js';
import { pick } from '../../computer/random.js';
import { type Game, makeGame, moveNumberOf } from '../../engine/game.js';
import { NO_MOVE } from '../../engine/move.js';
import { makeFen } from '../../engine/notation.js';
import { ANY_PUZZLE, difficultyOf, type PuzzleTask, type PuzzleWish } from '../../model/puzzle.js';
import type { Actor, PlayContext } from '../context.js';
import { gameInScope } from '../lookup.js';
import { refuse } from '../problem.js';
import { provenMistakes } from './mistakes.js';
import { ratingOfPuzzle, ratingOfSolver } from './puzzleRatings.js';
import { dayOf } from './streak.js';

/** A puzzle that is ready to be attempted. */
export interface Offered {
  readonly opening: Game;
  readonly task: PuzzleTask;
}

/** The choice is among those within this many points of the nearest. */
const LEEWAY = 100;

export function dailyPuzzle(play: PlayContext, day: number): Offered {
  return offerOf(play, dailyEntry(day), day, ANY_PUZZLE);
}

/** One that fits the wish, near the actor's rating. None comes twice while there are others. */
export function choosePuzzle(play: PlayContext, actor: Actor, wish: PuzzleWish): Offered {
  const { difficulty, topic } = wish;
  if (topic === 'mistakes') return chooseMistake(play, actor);
  const ratings = play.store.puzzleRatings.all();
  const ratingOf = (entry: Entry): number => ratings.get(entry.position) ?? firstRatingOf(entry);
  const daily = dailyEntry(dayOf(play.time.wall()));
  const fitting = catalogue().filter(
    (entry) =>
      entry !== daily &&
      (topic === null || entry.variant === topic || entry.themes.some((theme) => theme === topic)) &&
      (difficulty === null || difficultyOf(ratingOf(entry)) === difficulty),
  );
  if (fitting.length === 0) refuse('noSuchPuzzle');

  const { rating } = ratingOfSolver(play, actor.userId);
  const distanceOf = (entry: Entry): number => Math.abs(ratingOf(entry) - rating);
  const pool = unseenIfAny(play, actor, fitting, ({ position }) => position);
  const nearest = Math.min(...pool.map(distanceOf));
  const near = pool.filter((entry) => distanceOf(entry) <= nearest + LEEWAY);
  return offerOf(play, pick(play.random, near), null, wish);
}

/** The position where the actor went wrong, with the one move to find. It has no rating, and so no difficulty. */
function chooseMistake(play: PlayContext, actor: Actor): Offered {
  // Notation has no room for Morabaraba's ban, without which the answer may be another.
  const mistakes = provenMistakes(play, actor).filter(
    ({ position }) => position.ownBan === NO_MOVE && position.foeBan === NO_MOVE,
  );
  if (mistakes.length === 0) refuse('noMistakes');
  const pool = unseenIfAny(play, actor, mistakes, ({ rules, position }) => makeFen(rules.board, position));
  const { gameId, ply, rules, position, move, goal } = pick(play.random, pool);
  return {
    opening: makeGame(rules, { ...position, quiet: 0 }),
    task: {
      goal,
      line: [move],
      asked: 1,
      winIn: null,
      themes: [],
      isPlayedOut: false,
      difficulty: null,
      rating: null,
      day: null,
      mistake: { gameId, moveNumber: moveNumberOf(gameInScope(play, actor, gameId), ply) },
      wish: { difficulty: null, topic: 'mistakes' },
    },
  };
}

function unseenIfAny<Item>(
  play: PlayContext,
  actor: Actor,
  items: readonly Item[],
  positionOf: (item: Item) => string,
): readonly Item[] {
  const seen = new Set(play.store.puzzleRatings.seenBy(actor.userId));
  const unseen = items.filter((item) => !seen.has(positionOf(item)));
  return unseen.length > 0 ? unseen : items;
}

function offerOf(play: PlayContext, entry: Entry, day: number | null, wish: PuzzleWish): Offered {
  const { rules, start, level: _, ...line } = puzzleOf(entry);
  const rating = Math.round(ratingOfPuzzle(play, entry).rating);
  return {
    opening: makeGame(rules, start),
    task: { ...line, isPlayedOut: false, difficulty: difficultyOf(rating), rating, day, mistake: null, wish },
  };
}
