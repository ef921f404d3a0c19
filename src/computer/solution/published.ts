import type { Material } from '../tables/coverage.js';

/** Results for the side to move, with symmetric twins counted once. */
export interface Census {
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
}

type Figures = readonly [own: number, foe: number, ownHand: number, foeHand: number, ...census: number[]];

const FIGURES: readonly Figures[] = [
  [0, 0, 9, 9, 0, 1, 0],
  [1, 1, 8, 8, 0, 46, 0],
  [1, 2, 8, 7, 31, 397, 0],
  [2, 2, 7, 7, 532, 3641, 27],
  [2, 3, 7, 6, 5327, 21_545, 226],
  [3, 3, 6, 6, 61_796, 103_459, 4371],
  [3, 4, 6, 5, 237_331, 479_831, 43_236],
  [3, 3, 5, 5, 41_784, 125_075, 2767],
  [3, 3, 0, 0, 140_621, 269, 28_736],
  [3, 4, 0, 0, 102_281, 658_117, 0],
  [4, 3, 0, 0, 75_397, 681_906, 3095],
];

/** `nine` with flying, counted from Gévay and Danner's Malom databases. The openings depend on the whole game. */
export const MALOM_COUNTS: readonly { material: Material; census: Census }[] = FIGURES.map(
  ([own, foe, ownHand, foeHand, won, drawn, lost]) => ({
    material: { own, foe, ownHand, foeHand },
    census: { won, drawn, lost },
  }),
);

/** Gasser (1996) gives only how many positions there are. */
export const GASSER_COUNT = { material: { own: 4, foe: 4, ownHand: 0, foeHand: 0 }, positions: 3_225_597 };
