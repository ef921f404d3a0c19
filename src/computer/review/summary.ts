import type { Game } from '../../engine/game.js';
import { type Move, NO_MOVE } from '../../engine/move.js';
import { legalMoves } from '../../engine/moves.js';
import { BLACK, type Color, WHITE } from '../../engine/position.js';
import type { Explanation, Moment, Review } from '../../model/review.js';
import { LOST, WON } from '../values.js';
import type { Assessment } from './assess.js';
import { type Choice, lossOf, withHindsight } from './hindsight.js';
import { likeliest, suspectsOf } from './losingMove.js';
import { chanceOf } from './worth.js';

/** A moment that has yet to be explained. */
export interface Mistake extends Omit<Moment, keyof Explanation> {
  readonly betterMove: Move;
}

export const MOST_MOMENTS = 4;
/** A smaller loss may be no more than the noise of a search. */
const CLEAR_LOSS = 0.2;
const LOOKS_WON = 0.8;
/** With less chance than this every move loses, and none says anything about the player. */
const HOPELESS = 0.1;
const STRICTNESS = 4;

export function summaryOf(game: Game, assessments: readonly Assessment[]): Omit<Review, 'moments'> {
  const choices = withHindsight(game, assessments);
  return {
    isExact: assessments.every(({ exact }) => exact),
    whiteChances: choices.map(({ best }, ply) => {
      const chance = chanceOf(best);
      return Math.round(1000 * (game.positions[ply].turn === WHITE ? chance : 1 - chance)) / 1000;
    }),
    accuracy: [accuracyOf(game, assessments, choices, WHITE), accuracyOf(game, assessments, choices, BLACK)],
  };
}

/** From the root mean square of the losses, so that many easy moves do not hide a blunder. */
function accuracyOf(
  game: Game,
  assessments: readonly Assessment[],
  choices: readonly Choice[],
  color: Color,
): number | null {
  const { rules, moves, positions } = game;
  if (!moves.some((_, ply) => positions[ply].turn === color && couldMatter(game, ply, assessments[ply]))) return null;
  const judged = choices
    .slice(0, moves.length)
    .filter(
      ({ best }, ply) =>
        positions[ply].turn === color && chanceOf(best) >= HOPELESS && legalMoves(rules, positions[ply]).length > 1,
    );
  if (judged.length === 0) return null;
  const squares = judged.reduce((sum, choice) => sum + lossOf(choice) ** 2, 0);
  return Math.round(100 * Math.exp(-STRICTNESS * Math.sqrt(squares / judged.length)));
}

/** Not where every move is known to come to the same. */
function couldMatter({ rules, positions }: Game, ply: number, { exact, worth }: Assessment): boolean {
  return !exact || exact.played !== worth.value || exact.equals + 1 < legalMoves(rules, positions[ply]).length;
}

/** All of them, the most important first: the losing move, then missed wins, then the rest. */
export function mistakesOf(game: Game, assessments: readonly Assessment[]): Mistake[] {
  const choices = withHindsight(game, assessments);
  const mistakeAt = (ply: number, kind: Mistake['kind'], isProven: boolean): Mistake => {
    const { other, worth, exact } = assessments[ply];
    const onlyWayTo = worth.value === WON ? 'win' : 'draw';
    return { ply, kind, isProven, betterMove: other, ...(exact?.equals === 1 && { onlyWayTo }) };
  };
  const suspects = likeliest(suspectsOf(game, assessments, choices));
  const others = [...game.moves.keys()]
    .filter((ply) => !suspects.some((suspect) => suspect.ply === ply) && lossOf(choices[ply]) >= CLEAR_LOSS)
    .sort((a, b) => lossOf(choices[b]) - lossOf(choices[a]) || b - a)
    .map((ply) => {
      const { best, played } = choices[ply];
      const isProven = best.value !== undefined && played.value !== undefined;
      return mistakeAt(ply, chanceOf(best) >= LOOKS_WON ? 'missedWin' : 'mistake', isProven);
    });
  const isCertain = (ply: number): boolean =>
    choices[ply].played.value === LOST && assessments[ply].worth.value !== undefined;
  return withoutRepeats([
    ...suspects.map(({ ply, lostAfter }, rank) =>
      mistakeAt(ply, rank === 0 ? 'losing' : 'perhapsLosing', lostAfter === 1 && isCertain(ply)),
    ),
    ...others.filter(({ kind }) => kind === 'missedWin'),
    ...others.filter(({ kind }) => kind === 'mistake'),
  ]).filter(({ betterMove }) => betterMove !== NO_MOVE);
}

/** A chance that stays open for several turns is one lesson. */
function withoutRepeats(mistakes: readonly Mistake[]): Mistake[] {
  const isSame = (a: Mistake, b: Mistake): boolean => a.betterMove === b.betterMove && (a.ply - b.ply) % 2 === 0;
  return mistakes.filter(
    (mistake) => mistake.kind === 'perhapsLosing' || mistakes.find((other) => isSame(other, mistake)) === mistake,
  );
}
