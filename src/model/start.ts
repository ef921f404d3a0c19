import type { Game } from '../engine/game.js';
import { makeFen, parseFen } from '../engine/notation.js';
import { type Position, samePosition, startPosition } from '../engine/position.js';
import type { Rules } from '../engine/variant.js';

/** The starting position in notation, unless it is the usual one. */
export function makeStart({ rules, positions: [start] }: Game): string | null {
  return samePosition(start, startPosition(rules)) ? null : makeFen(rules.board, start);
}

export function parseStart(rules: Rules, text: string | null): Position {
  if (text === null) return startPosition(rules);
  const start = parseFen(rules, text);
  if (!start.ok) throw new Error(`"${text}" is not a position.`);
  return start.value;
}
