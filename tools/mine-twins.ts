import { mapSet } from '../src/engine/bits.js';
import type { Position } from '../src/engine/position.js';
import { type Symmetry, symmetriesOf } from '../src/engine/symmetry.js';
import type { Rules, VariantId } from '../src/engine/variant.js';

const symmetries: Partial<Record<VariantId, Symmetry[]>> = {};

/** The same for positions that differ only by a symmetry of the board or a swap of colours. */
export function twinKey({ variant, board }: Rules, { own, foe, ownHand, foeHand }: Position): string {
  symmetries[variant] ??= symmetriesOf(board);
  const images = symmetries[variant].map(({ map }) => mapSet(map, own) * (board.all + 1) + mapSet(map, foe));
  return [variant, ownHand, foeHand, Math.min(...images)].join();
}
