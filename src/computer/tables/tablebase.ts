import { count } from '../../engine/bits.js';
import { isBeaten } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import type { Rules } from '../../engine/variant.js';
import { type Coverage, type Material, materialsOf } from './coverage.js';
import { indexOf, type Layout, makeLayout } from './layout.js';
import { byteAt, type Packed } from './packing.js';
import { DRAWN, type Tables, UNKNOWN } from './probe.js';

export interface Plan {
  readonly material: Material;
  readonly slot: number;
  readonly layout: Layout;
}

interface Table {
  readonly layout: Layout;
  readonly results: Packed;
}

/** Materials that differ only in hand share a layout. */
function plansOf(coverage: Coverage): Plan[] {
  const layouts = new Map<number, Layout>();
  return materialsOf(coverage).map((material) => {
    const { own, foe, ownHand, foeHand } = material;
    const key = slotOf(own, foe, 0, 0);
    const layout = layouts.get(key) ?? makeLayout(coverage.rules.board, own, foe);
    layouts.set(key, layout);
    return { material, slot: slotOf(own, foe, ownHand, foeHand), layout };
  });
}

/** Results are stored so that a draw is zero. */
export function byteOf(result: number): number {
  return result - DRAWN;
}

export function resultOf(byte: number): number {
  return byte + DRAWN;
}

function slotOf(own: number, foe: number, ownHand: number, foeHand: number): number {
  return (ownHand << 12) | (foeHand << 8) | (own << 4) | foe;
}

/** The tables solved so far, found by material. A class, so that every search calls one and the same `probe`. */
export class Tablebase implements Tables {
  readonly rules: Rules;
  /** Every table that belongs here, in the order of solving. */
  readonly plans: readonly Plan[];
  private readonly tables: Table[] = [];
  /** By material: one more than its place in `tables`. */
  private readonly places = new Uint16Array(1 << 16);

  constructor(coverage: Coverage) {
    this.rules = coverage.rules;
    this.plans = plansOf(coverage);
  }

  add(plan: Plan, results: Packed): void {
    this.places[plan.slot] = this.tables.push({ layout: plan.layout, results });
  }

  has(plan: Plan): boolean {
    return this.places[plan.slot] !== 0;
  }

  resultsOf(plan: Plan): Packed {
    return this.tables[this.places[plan.slot] - 1].results;
  }

  probe(position: Position): number {
    const { own, foe } = position;
    const place = this.places[slotOf(count(own), count(foe), position.ownHand, position.foeHand)];
    if (place === 0) return isBeaten(this.rules, position) ? 0 : UNKNOWN;
    const { layout, results } = this.tables[place - 1];
    return resultOf(byteAt(results, indexOf(layout, own, foe)));
  }
}
