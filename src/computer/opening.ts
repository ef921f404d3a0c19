import { readFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync } from 'node:zlib';
import { count } from '../engine/bits.js';
import { makePosition, type Position, WHITE } from '../engine/position.js';
import { SOLVED_RULES as RULES } from './solution/solved.js';
import { type Material, materialsOf } from './tables/coverage.js';
import { indexOf, type Layout, makeLayout, setOut } from './tables/layout.js';
import { DRAWN, type Value, type Values } from './values.js';

// Every install has the solution's values for the first plies. The file holds two bits for each position, as its
// layout numbers it, one material after another.

export const OPENING_PLIES = 9;
export const OPENING_FILE = new URL('../../assets/opening.br', import.meta.url);

interface Section {
  readonly material: Material;
  readonly layout: Layout;
  readonly start: number;
}

function keyOf(own: number, foe: number, inHands: number): number {
  return (inHands << 8) | (own << 4) | foe;
}

export function isInOpening({ ownHand, foeHand }: Pick<Position, 'ownHand' | 'foeHand'>): boolean {
  return 2 * RULES.pieces - ownHand - foeHand <= OPENING_PLIES;
}

function canOccur({ own, foe, ownHand, foeHand }: Material): boolean {
  const [ownPlaced, foePlaced] = [RULES.pieces - ownHand, RULES.pieces - foeHand];
  // A side's first two pieces close no mill.
  return ownPlaced - own <= Math.max(0, foePlaced - 2) && foePlaced - foe <= Math.max(0, ownPlaced - 2);
}

function listSections(): { sections: Map<number, Section>; size: number } {
  const sections = new Map<number, Section>();
  let size = 0;
  for (const material of materialsOf({ rules: RULES, mostPieces: OPENING_PLIES, mostInHand: RULES.pieces })) {
    if (!isInOpening(material) || !canOccur(material)) continue;
    const { own, foe, ownHand, foeHand } = material;
    const layout = makeLayout(RULES.board, own, foe);
    sections.set(keyOf(own, foe, ownHand + foeHand), { material, layout, start: size });
    size += layout.size;
  }
  return { sections, size };
}

export function makeOpeningFile(values: Values): Buffer {
  const { sections, size } = listSections();
  const bytes = new Uint8Array(Math.ceil(size / 4));
  for (const { material, layout, start } of sections.values()) {
    const position = makePosition(WHITE, 0, 0, material.ownHand, material.foeHand);
    for (let index = 0, at = start; index < layout.size; index++, at++) {
      const value = setOut(layout, index, position) ? values.valueOf(position) : DRAWN;
      if (value === undefined) throw new Error('The solution is missing or damaged: run merels solve.');
      bytes[at >> 2] |= (value + 1) << (2 * (at & 3));
    }
  }
  return brotliCompressSync(bytes);
}

let opening: { readonly sections: Map<number, Section>; readonly bytes: Uint8Array } | undefined;

/** For Nine Men's Morris with flying. Undefined after `OPENING_PLIES`. */
export function openingValueOf(position: Position): Value | undefined {
  if (!isInOpening(position)) return undefined;
  const { own, foe, ownHand, foeHand } = position;
  opening ??= { sections: listSections().sections, bytes: brotliDecompressSync(readFileSync(OPENING_FILE)) };
  const section = opening.sections.get(keyOf(count(own), count(foe), ownHand + foeHand));
  if (section?.material.ownHand !== ownHand) return undefined;
  const at = section.start + indexOf(section.layout, own, foe);
  return (((opening.bytes[at >> 2] >> (2 * (at & 3))) & 3) - 1) as Value;
}
