import { advance, generateMoves, MAX_MOVES } from './moves.js';
import { type Position, startPosition } from './position.js';
import type { Rules } from './variant.js';

/** Counts the lines of exactly `depth` plies, ignoring draws by repetition and move count. */
export function perft(rules: Rules, position: Position, depth: number): number {
  if (depth === 0) return 1;
  const stack = Array.from({ length: depth }, () => startPosition(rules));
  return countLines(rules, position, depth, stack, new Uint16Array(depth * MAX_MOVES), 0);
}

function countLines(
  rules: Rules,
  position: Position,
  depth: number,
  stack: Position[],
  moves: Uint16Array,
  start: number,
): number {
  const end = generateMoves(rules, position, moves, start);
  if (depth === 1) return end - start;
  const next = stack[depth - 1];
  let lines = 0;
  for (let index = start; index < end; index++) {
    advance(rules, position, moves[index], next);
    lines += countLines(rules, next, depth - 1, stack, moves, end);
  }
  return lines;
}
