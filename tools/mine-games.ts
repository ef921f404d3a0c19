import type { Random } from '../src/computer/random.js';
import { count, mapSet, type PointSet } from '../src/engine/bits.js';
import { millPoints } from '../src/engine/board.js';
import { advance, emptyPoints, generateMoves, MAX_MOVES, positionAfter } from '../src/engine/moves.js';
import { type Position, startPosition } from '../src/engine/position.js';
import type { Rules } from '../src/engine/variant.js';

const MOST_PLIES = 200;
const MOST_QUIET_PLIES = 50;
const moves = new Uint16Array(MAX_MOVES);

/**
 * The positions of a game between two hasty players, whose slips leave wins to find.
 * They do not use the computer's search, so that tuning it never changes the puzzles.
 */
export function hastyGame(rules: Rules, random: Random): Position[] {
  const positions = [startPosition(rules)];
  const tried = startPosition(rules);
  const haste = 2 + 10 * random();
  for (let position = positions[0]; positions.length < MOST_PLIES && position.quiet < MOST_QUIET_PLIES; ) {
    const end = generateMoves(rules, position, moves, 0);
    if (end === 0) break;
    let choice = 0;
    let best = Number.NEGATIVE_INFINITY;
    for (let at = 0; at < end; at++) {
      advance(rules, position, moves[at], tried);
      const appeal = haste * random() + standing(rules, tried, tried.foe, 3) - standing(rules, tried, tried.own, 7);
      if (appeal <= best) continue;
      best = appeal;
      choice = moves[at];
    }
    position = positionAfter(rules, position, choice);
    positions.push(position);
  }
  return positions;
}

/** Pieces, room to move, and mills within reach, which are worth more to the side that moves next. */
function standing(rules: Rules, position: Position, pieces: PointSet, threatWorth: number): number {
  const empty = emptyPoints(rules, position);
  const room = mapSet(rules.board.neighbours, pieces) & empty;
  const threats = millPoints(rules.board, pieces) & empty;
  return 12 * count(pieces) + count(room) + (threats === 0 ? 0 : threatWorth);
}
