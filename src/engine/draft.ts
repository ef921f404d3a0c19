import { has, NO_POINT, type Point, type PointSet, setOf } from './bits.js';
import { fromOf, type Move, makeMove, NO_MOVE, removalOf, takes, toOf } from './move.js';
import { emptyPoints, legalMoves, mayFly, maySlide } from './moves.js';
import type { Position } from './position.js';
import { fail, ok, type Result } from './result.js';
import type { Rules } from './variant.js';

/** A turn in the making: nothing yet (`NO_MOVE`), a piece picked up, or a mill that waits for its removal. */
export type Draft = Move;

export interface Step {
  readonly move: Draft;
  /** Whether `move` is a whole legal turn. */
  readonly complete: boolean;
}

export type RefusalReason =
  | 'unreadable'
  | 'noSuchPoint'
  | 'occupied'
  | 'notYourPiece'
  | 'notAdjacent'
  | 'mustPlace'
  | 'whichPiece'
  | 'whereTo'
  | 'unreachable'
  | 'pieceBlocked'
  | 'banned'
  | 'noMill'
  | 'notEnemyPiece'
  | 'protected';

export interface Refusal {
  readonly reason: RefusalReason;
  /** The coordinate at fault, or empty. */
  readonly at: string;
}

export function awaitsRemoval(draft: Draft): boolean {
  return toOf(draft) !== NO_POINT;
}

/** The legal turns that begin as the draft does. */
export function continuations(rules: Rules, position: Position, draft: Draft): Move[] {
  const moves = legalMoves(rules, position);
  if (draft === NO_MOVE) return moves;
  return moves.filter(
    (move) => fromOf(move) === fromOf(draft) && (!awaitsRemoval(draft) || toOf(move) === toOf(draft)),
  );
}

/** The points that take the draft one step further. */
export function choicesOf(rules: Rules, position: Position, draft: Draft): PointSet {
  const nextPoint = (move: Move): Point => {
    if (awaitsRemoval(draft)) return removalOf(move);
    return fromOf(move) === fromOf(draft) ? toOf(move) : fromOf(move);
  };
  return setOf(continuations(rules, position, draft).map(nextPoint));
}

/** The draft with one more point chosen, for `judge` to rule on. */
export function extendDraft(position: Position, draft: Draft, point: Point): Draft {
  if (awaitsRemoval(draft)) return makeMove(fromOf(draft), toOf(draft), point);
  return has(position.own, point) ? makeMove(point, NO_POINT) : makeMove(fromOf(draft), point);
}

/** The draft with its last choice taken back. */
export function shortenDraft(draft: Draft): Draft {
  return awaitsRemoval(draft) ? makeMove(fromOf(draft), NO_POINT) : NO_MOVE;
}

/** Accepts a legal turn or the beginning of one. The generator decides; the rest only finds the reason. */
export function judge(rules: Rules, position: Position, move: Draft): Result<Step, Refusal> {
  const candidates = continuations(rules, position, move);
  if (candidates.includes(move)) return ok({ move, complete: true });
  if (candidates.length > 0 && !takes(move)) return ok({ move, complete: false });
  const [reason, point] =
    candidates.length > 0 ? badRemoval(position, move, candidates) : badStep(rules, position, move);
  return fail({ reason, at: rules.board.names[point] ?? '' });
}

function badRemoval(position: Position, move: Move, candidates: readonly Move[]): [RefusalReason, Point] {
  if (removalOf(candidates[0]) === NO_POINT) return ['noMill', toOf(move)];
  return [has(position.foe, removalOf(move)) ? 'protected' : 'notEnemyPiece', removalOf(move)];
}

function badStep(rules: Rules, position: Position, move: Draft): [RefusalReason, Point] {
  const [from, to] = [fromOf(move), toOf(move)];
  if (from !== NO_POINT && !maySlide(rules, position)) return ['mustPlace', from];
  if (from !== NO_POINT && !has(position.own, from)) return ['notYourPiece', from];
  if (to === NO_POINT) return ['pieceBlocked', from];
  if (!has(emptyPoints(rules, position), to)) return ['occupied', to];
  if (from === NO_POINT) return ['whichPiece', to];
  const inReach = mayFly(rules, position) || has(rules.board.adjacent[from], to);
  return [inReach ? 'banned' : 'notAdjacent', to];
}
