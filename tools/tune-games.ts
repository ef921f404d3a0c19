import type { Weights } from '../src/computer/evaluate.js';
import { selfPlayEvaluation } from '../src/computer/evaluation.js';
import { pick, type Random } from '../src/computer/random.js';
import { isEstimate } from '../src/computer/score.js';
import { search } from '../src/computer/search.js';
import { type Tables, UNKNOWN } from '../src/computer/tables/probe.js';
import { currentPosition, type Game, outcomeOf, withMove } from '../src/engine/game.js';
import { legalMoves } from '../src/engine/moves.js';
import type { Position } from '../src/engine/position.js';
import { prospectsOf } from './tune-model.js';

/** How much of a position's label comes from what happened next, rather than from its own search: TD(λ). */
const HINDSIGHT = 0.7;
/** Random moves lead to the odd positions that a search meets and a sound game does not. */
const PLACING_SLIPS = 0.12;
const SLIDING_SLIPS = 0.04;
/** A game is abandoned after this many plies without progress, or once it has long been decided. */
const PATIENCE = 24;
const DECIDED_PLIES = 6;

export interface Lesson {
  readonly position: Position;
  /** For the side to move, from -1 (lost) to 1 (won). */
  prospects: number;
}

export interface Pupil {
  readonly weights: Weights;
  readonly tables: Tables | undefined;
  readonly nodes: number;
  readonly random: Random;
}

/** Plays one game against itself, and labels its positions. */
export function playLessons(opening: Game, { weights, tables, nodes, random }: Pupil): Lesson[] {
  const lessons: (Lesson & { slipped: boolean })[] = [];
  const evaluation = selfPlayEvaluation(opening.rules, weights);
  let game = opening;
  let decided = 0;
  while (!outcomeOf(game) && decided < DECIDED_PLIES) {
    const position = currentPosition(game);
    if (position.quiet > PATIENCE || (tables && tables.probe(position) !== UNKNOWN)) break;
    const { move, score } = search(game, { nodes }, { evaluation, tables });
    const slipped = random() < (game.moves.length < 4 ? 0.5 : position.ownHand > 0 ? PLACING_SLIPS : SLIDING_SLIPS);
    lessons.push({ position, prospects: prospectsOf(score), slipped });
    decided = isEstimate(score) && Math.abs(score) < 500 ? 0 : decided + 1;
    game = withMove(game, slipped ? pick(random, legalMoves(game.rules, position)) : move);
  }
  for (let index = lessons.length - 2; index >= 0; index--) {
    const lesson = lessons[index];
    if (!lesson.slipped) lesson.prospects += HINDSIGHT * (-lessons[index + 1].prospects - lesson.prospects);
  }
  return lessons;
}
