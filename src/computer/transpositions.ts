import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';

/** What a stored score says about the true one. Both together make it exact. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

// An entry is four words: two and a half hold the whole position, so a hit is never another position's.
const MAX_ENTRIES = 1 << 19;
const GENERATIONS = 128;
const entries = new Int32Array(4 * MAX_ENTRIES);
const table = { generation: 0, shift: 0, used: 0 };

/** Empties the table, and sizes it for a search of about this many nodes: a small table stays in the CPU's cache. */
export function resetTranspositions(nodes: number): void {
  table.generation = (table.generation + 1) % GENERATIONS;
  if (table.generation === 0) {
    entries.fill(0, 0, 4 * table.used);
    table.generation = 1;
    table.used = 0;
  }
  table.shift = Math.clz32(Math.max(1024, Math.min(nodes / 2, MAX_ENTRIES - 1)));
  table.used = Math.max(table.used, 2 ** (32 - table.shift));
}

function firstKey(position: Position): number {
  return position.own | (position.ownHand << 24) | (position.foeHand << 28);
}

function secondKey(position: Position): number {
  return position.foe | (position.turn << 24) | (table.generation << 25);
}

function banKey(position: Position): number {
  return (position.ownBan & 1023) | ((position.foeBan & 1023) << 10);
}

/** Where the position belongs. Another may be there: ask `holds`. */
export function entryOf(position: Position): number {
  const mixed = Math.imul(firstKey(position), 0x9e3779b1);
  return 4 * (Math.imul(mixed ^ (mixed >>> 15) ^ position.foe, 0x85ebca6b) >>> table.shift);
}

export function holds(entry: number, position: Position): boolean {
  return (
    entries[entry] === firstKey(position) &&
    entries[entry + 1] === secondKey(position) &&
    (entries[entry + 2] & 0xfffff) === banKey(position)
  );
}

export function boundAt(entry: number): number {
  return (entries[entry + 2] >> 20) & 3;
}

export function depthAt(entry: number): number {
  return entries[entry + 2] >> 22;
}

export function moveAt(entry: number): Move {
  return entries[entry + 3] & 0xffff;
}

export function scoreAt(entry: number): number {
  return entries[entry + 3] >> 16;
}

export function store(
  entry: number,
  position: Position,
  depth: number,
  bound: number,
  score: number,
  move: Move,
): void {
  const occupied = entries[entry + 1] >>> 25 === table.generation;
  if (occupied && depthAt(entry) > depth + 3) return;
  entries[entry] = firstKey(position);
  entries[entry + 1] = secondKey(position);
  entries[entry + 2] = banKey(position) | (bound << 20) | (depth << 22);
  entries[entry + 3] = move | (score << 16);
}
