import { createCanvas, Image } from 'canvas';
import { NO_POINT } from '../../src/engine/bits.js';
import { type Game, makeGame } from '../../src/engine/game.js';
import { type Move, removalOf } from '../../src/engine/move.js';
import { legalMoves, positionAfter } from '../../src/engine/moves.js';
import { parseFen, parseNotation } from '../../src/engine/notation.js';
import { startPosition } from '../../src/engine/position.js';
import { rulesOf, type VariantId } from '../../src/engine/variant.js';
import type { Rect, Spot } from '../../src/render/layout.js';

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** Decodes with libpng, which checks every checksum. */
export function decode(png: Buffer): Picture {
  const image = new Image();
  image.src = png;
  const pen = createCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  return pen.getImageData(0, 0, image.width, image.height);
}

export function rgbOf(ink: string): number[] {
  return [...Buffer.from(ink.slice(1), 'hex')];
}

export function rgbAt({ width, data }: Picture, x: number, y: number): number[] {
  const at = 4 * (Math.round(y) * width + Math.round(x));
  return [data[at], data[at + 1], data[at + 2]];
}

export function greyAt({ width, data }: Picture, x: number, y: number): number {
  const at = 4 * (y * width + x);
  return 0.3 * data[at] + 0.59 * data[at + 1] + 0.11 * data[at + 2];
}

export function around({ x, y }: Spot, reach: number): Rect {
  return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
}

/** How many of the area's pixels differ plainly in greyscale. */
export function greyChanges(a: Picture, b: Picture, area: Rect): number {
  let changes = 0;
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) if (Math.abs(greyAt(a, x, y) - greyAt(b, x, y)) > 40) changes++;
  }
  return changes;
}

export function moveOf(text: string, variant: VariantId = 'nine'): Move {
  const move = parseNotation(rulesOf(variant).board, text);
  if (move === undefined) throw new Error(`Not a move: ${text}`);
  return move;
}

export function gameOf(moves: string, fen?: string, variant: VariantId = 'nine'): Game {
  const rules = rulesOf(variant);
  const start = fen === undefined ? undefined : parseFen(rules, fen);
  if (start && !start.ok) throw new Error(`Not a position: ${fen}`);
  const texts = moves.split(' ').filter(Boolean);
  return makeGame(
    rules,
    start?.value,
    texts.map((text) => moveOf(text, variant)),
  );
}

/** Seeded legal moves, heedless of the drawing rules. A peaceful game takes and blocks only when it must. */
export function randomGame(variant: VariantId, plies: number, seed: number, peaceful = false): Game {
  const rules = rulesOf(variant);
  const moves: Move[] = [];
  let position = startPosition(rules);
  let state = seed;
  const isPeaceful = (move: Move) =>
    removalOf(move) === NO_POINT && legalMoves(rules, positionAfter(rules, position, move)).length > 0;
  while (moves.length < plies) {
    const legal = legalMoves(rules, position);
    const pool = peaceful && legal.some(isPeaceful) ? legal.filter(isPeaceful) : legal;
    if (pool.length === 0) break;
    state = (state * 48271) % 2147483647;
    moves.push(pool[state % pool.length]);
    position = positionAfter(rules, position, moves[moves.length - 1]);
  }
  return makeGame(rules, undefined, moves);
}
