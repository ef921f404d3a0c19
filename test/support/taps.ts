import { fromOf, legalMoves, NO_POINT, removalOf, toOf } from '../../src/engine/index.js';

/** The fewest points to tap for a move. With an empty hand, a destination that one piece alone can reach is enough. */
export function tapsFor(rules, position, move) {
  const isShared = legalMoves(rules, position).some(
    (each) => toOf(each) === toOf(move) && fromOf(each) !== fromOf(move),
  );
  const needsOrigin = position.ownHand > 0 || isShared;
  return [needsOrigin ? fromOf(move) : NO_POINT, toOf(move), removalOf(move)].filter((point) => point !== NO_POINT);
}
