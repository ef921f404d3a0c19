import { bit, has, NO_POINT, type Point, type PointSet } from './bits.js';
import { awaitsRemoval, choicesOf, type Draft, extendDraft } from './draft.js';
import { fromOf, makeMove, NO_MOVE, toOf } from './move.js';
import { legalMoves } from './moves.js';
import type { Position } from './position.js';
import type { Rules } from './variant.js';

/** With an empty hand: each destination that only one piece can reach, and that piece. */
function soleOrigins(rules: Rules, position: Position): Map<Point, Point> {
  const origins = new Map<Point, Point>();
  let shared = 0;
  for (const move of position.ownHand === 0 ? legalMoves(rules, position) : []) {
    const [from, to] = [fromOf(move), toOf(move)];
    if ((origins.get(to) ?? from) !== from) shared |= bit(to);
    if (has(shared, to)) origins.delete(to);
    else origins.set(to, from);
  }
  return origins;
}

/** The draft after a tap, for `judge` to rule on. A destination that only one piece can reach needs no other tap. */
export function draftAfterTap(rules: Rules, position: Position, draft: Draft, point: Point): Draft {
  const origin = draft === NO_MOVE ? soleOrigins(rules, position).get(point) : undefined;
  return origin === undefined ? extendDraft(position, draft, point) : makeMove(origin, point);
}

/** The points that a tap may be on. Once a piece is picked up, another that can move takes its place. */
export function tappablePoints(rules: Rules, position: Position, draft: Draft): PointSet {
  const choices = choicesOf(rules, position, draft);
  if (awaitsRemoval(draft)) return choices;
  if (fromOf(draft) !== NO_POINT)
    return choices | (choicesOf(rules, position, NO_MOVE) & position.own & ~bit(fromOf(draft)));
  return [...soleOrigins(rules, position).keys()].reduce((points, point) => points | bit(point), choices);
}
