import { mapSet } from './bits.js';
import type { Game } from './game.js';
import type { Move } from './move.js';
import type { Position } from './position.js';
import { mirrorsOf, transformMove } from './symmetry.js';
import type { Rules } from './variant.js';

/** The first five moves of each side. */
const OPENING_PLIES = 10;

/** A position of the opening, in the one form that it shares with its mirror images. */
export interface Opening {
  readonly key: number;
  /** The one form of a move here, which it shares with every move that comes to the same. */
  keyOf(move: Move): number;
}

/** `undefined` once the opening is over. */
export function openingAt({ board, pieces }: Rules, position: Position): Opening | undefined {
  const placed = 2 * pieces - position.ownHand - position.foeHand;
  if (placed >= OPENING_PLIES || position.ownHand === 0) return undefined;
  const mirrors = mirrorsOf(board);
  const images = mirrors.map(({ map }) => mapSet(map, position.own) * 2 ** 24 + mapSet(map, position.foe));
  const least = Math.min(...images);
  const toLeast = mirrors.filter((_, index) => images[index] === least);
  return {
    // 53 bits, which is all that a number holds.
    key: (2 * placed + position.turn) * 2 ** 48 + least,
    keyOf: (move) => Math.min(...toLeast.map((mirror) => transformMove(mirror, move))),
  };
}

/** The keys of the position and the move, for each ply of the game's opening. */
export function openingKeysOf({ rules, moves, positions }: Game): [position: number, move: number][] {
  const keys = new Map<number, number>();
  for (const [ply, move] of moves.slice(0, OPENING_PLIES).entries()) {
    const opening = openingAt(rules, positions[ply]);
    // In Lasker Morris a position can come twice.
    if (opening && !keys.has(opening.key)) keys.set(opening.key, opening.keyOf(move));
  }
  return [...keys];
}
