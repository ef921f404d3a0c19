import { bit, count, has, mapSet, pointsOf } from '../engine/bits.js';
import { millPoints } from '../engine/board.js';
import { type Game, outcomeOf } from '../engine/game.js';
import { type Move, toOf } from '../engine/move.js';
import { emptyPoints, legalMoves, mayFly, positionAfter } from '../engine/moves.js';
import { BLACK, type Color, type Position, WHITE } from '../engine/position.js';
import type { Rules } from '../engine/variant.js';
import type { Moment, Reason, Review } from '../model/review.js';

/** What a move is worth to the side that makes it. */
export interface Worth {
  readonly chance: number;
  /** Plies to a proven end, this move included: positive for a win, negative for a loss. */
  readonly proven?: number;
}

/** The best move of a position beside the played one. In the last position the two are the same. */
export interface Assessment {
  readonly better: Move;
  readonly best: Worth;
  readonly played: Worth;
}

const MOST_MOMENTS = 4;
const DECISIVE_LOSS = 0.12;
/** A game can also be lost by small steps, and its loser wants to see them. */
export const NOTABLE_LOSS = 0.04;
/** With less chance than this every move loses, and none says anything about the player. */
const HOPELESS = 0.1;
const STRICTNESS = 4;
const CLEARLY_MORE_STEPS = 2;

export function lossOf({ best, played }: Assessment): number {
  return Math.max(0, best.chance - played.chance);
}

/** `assessments` has one entry for each position in which the game was not yet over. */
export function makeReview(game: Game, assessments: readonly Assessment[]): Review {
  const whiteChances = game.positions.map(({ turn }, ply) => {
    if (ply === assessments.length) return finalChance(game);
    const { chance } = assessments[ply].best;
    return Math.round(1000 * (turn === WHITE ? chance : 1 - chance)) / 1000;
  });
  return {
    whiteChances,
    accuracy: [accuracyOf(game, assessments, WHITE), accuracyOf(game, assessments, BLACK)],
    moments: momentsOf(game, assessments, whiteChances[game.moves.length]),
  };
}

function finalChance(game: Game): number {
  const winner = outcomeOf(game)?.winner ?? null;
  return winner === null ? 0.5 : Number(winner === WHITE);
}

/** From the root mean square of the losses, so that many easy moves do not hide a blunder. */
function accuracyOf({ rules, moves, positions }: Game, assessments: readonly Assessment[], color: Color): number {
  const choices = assessments
    .slice(0, moves.length)
    .filter(
      ({ best }, ply) =>
        positions[ply].turn === color && best.chance >= HOPELESS && legalMoves(rules, positions[ply]).length > 1,
    );
  const squares = choices.reduce((sum, choice) => sum + lossOf(choice) ** 2, 0);
  return Math.round(100 * Math.exp(-STRICTNESS * Math.sqrt(squares / Math.max(1, choices.length))));
}

function momentsOf(game: Game, assessments: readonly Assessment[], whiteAtEnd: number): Moment[] {
  const lost = [whiteAtEnd < HOPELESS, 1 - whiteAtEnd < HOPELESS];
  const worstFirst = game.moves
    .map((_, ply) => ply)
    .filter((ply) => lossOf(assessments[ply]) >= (lost[game.positions[ply].turn] ? NOTABLE_LOSS : DECISIVE_LOSS))
    .sort((a, b) => lossOf(assessments[b]) - lossOf(assessments[a]));
  const moments: Moment[] = [];
  for (const ply of worstFirst) {
    if (moments.length === MOST_MOMENTS) break;
    const { better } = assessments[ply];
    // A chance that stays open for several turns is one lesson.
    if (moments.some((moment) => moment.better === better && (moment.ply - ply) % 2 === 0)) continue;
    moments.push({ ply, better, reason: reasonFor(game, ply, assessments[ply]) });
  }
  return moments.sort((a, b) => a.ply - b.ply);
}

function reasonFor({ rules, moves, positions }: Game, ply: number, { better, best, played }: Assessment): Reason {
  const winIn = best.proven !== undefined && best.proven > 0 ? best.proven : Number.POSITIVE_INFINITY;
  const lossIn = played.proven !== undefined && played.proven < 0 ? -played.proven : Number.POSITIVE_INFINITY;
  if (winIn < lossIn) return { kind: 'missedWin', moves: Math.ceil(winIn / 2) };
  if (Number.isFinite(lossIn)) return { kind: 'allowsWin', moves: Math.floor(lossIn / 2) };

  const [position, afterPlayed] = [positions[ply], positions[ply + 1]];
  const afterBetter = positionAfter(rules, position, better);
  if (closesMill(rules, position, better) && !closesMill(rules, position, moves[ply])) return { kind: 'missedMill' };
  if (canCloseMill(rules, afterPlayed) && !canCloseMill(rules, afterBetter)) return { kind: 'allowsMill' };
  const cramped = roomAfter(rules, afterPlayed) + CLEARLY_MORE_STEPS <= roomAfter(rules, afterBetter);
  return { kind: cramped ? 'losesMobility' : 'worse' };
}

function closesMill(rules: Rules, position: Position, move: Move): boolean {
  return has(millPoints(rules.board, positionAfter(rules, position, move).foe), toOf(move));
}

function canCloseMill(rules: Rules, position: Position): boolean {
  return legalMoves(rules, position).some((move) => closesMill(rules, position, move));
}

/** How many steps to an empty point the side that has just moved would have. */
function roomAfter(rules: Rules, after: Position): number {
  const empty = emptyPoints(rules, after);
  if (mayFly(rules, { ...after, own: after.foe, ownHand: after.foeHand })) return 3 * count(empty);
  return pointsOf(after.foe).reduce((sum, point) => sum + count(mapSet(rules.board.neighbours, bit(point)) & empty), 0);
}
