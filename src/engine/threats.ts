import { type PointSet, setOf } from './bits.js';
import { takes, toOf } from './move.js';
import { isBeaten, legalMoves } from './moves.js';
import { opposite, type Position } from './position.js';
import type { Rules } from './variant.js';

/** The same board, with the other side to move. */
export function passed({ turn, own, foe, ownHand, foeHand, ownBan, foeBan, quiet }: Position): Position {
  const hands = { ownHand: foeHand, foeHand: ownHand };
  return { turn: opposite(turn), own: foe, foe: own, ...hands, ownBan: foeBan, foeBan: ownBan, quiet };
}

/** Where the side to move can close a mill that takes a piece. */
export function takingPoints(rules: Rules, position: Position): PointSet {
  return isBeaten(rules, position) ? 0 : setOf(legalMoves(rules, position).filter(takes).map(toOf));
}
