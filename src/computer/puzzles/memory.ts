import type { Move } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';

/**
 * What a proof has learned about positions. Whole positions are compared, the move count and the bans included,
 * so no hash collision can pass for a proof.
 */
export interface Memory {
  readonly keys: Int32Array;
  readonly depths: Uint8Array;
  readonly atLeast: Int16Array;
  readonly atMost: Int16Array;
  readonly bestMoves: Uint16Array;
}

export interface Lesson {
  readonly depth: number;
  readonly atLeast: number;
  readonly atMost: number;
  readonly bestMove: Move;
}

const KEY_WORDS = 3;

export function makeMemory(slots: number): Memory {
  return {
    keys: new Int32Array(KEY_WORDS * slots),
    depths: new Uint8Array(slots),
    atLeast: new Int16Array(slots),
    atMost: new Int16Array(slots),
    bestMoves: new Uint16Array(slots),
  };
}

function keyWord(position: Position, word: number): number {
  if (word === 0) return position.own | (position.ownHand << 24) | (position.foeHand << 28);
  if (word === 1) return position.foe | (position.quiet << 24) | (position.turn << 31);
  return position.ownBan | (position.foeBan << 16);
}

export function slotOf(memory: Memory, position: Position): number {
  const mixed = Math.imul(keyWord(position, 0), 0x9e3779b1) ^ Math.imul(keyWord(position, 1), 0x85ebca6b);
  return (Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35) >>> 4) % memory.depths.length;
}

export function remembers({ keys }: Memory, slot: number, position: Position): boolean {
  for (let word = 0; word < KEY_WORDS; word++) {
    if (keys[KEY_WORDS * slot + word] !== keyWord(position, word)) return false;
  }
  return true;
}

export function remember(memory: Memory, slot: number, position: Position, lesson: Lesson): void {
  for (let word = 0; word < KEY_WORDS; word++) memory.keys[KEY_WORDS * slot + word] = keyWord(position, word);
  memory.depths[slot] = lesson.depth;
  memory.atLeast[slot] = lesson.atLeast;
  memory.atMost[slot] = lesson.atMost;
  memory.bestMoves[slot] = lesson.bestMove;
}
