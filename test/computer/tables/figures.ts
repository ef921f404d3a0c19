/** Endings of `nine` with flying, the side to move first, counted from Gévay and Danner's Malom databases. */
export const MALOM = [
  { own: 3, foe: 3, census: { won: 140_621, drawn: 269, lost: 28_736, longestWin: 25, longestLoss: 26 } },
  { own: 3, foe: 4, census: { won: 102_281, drawn: 658_117, lost: 0, longestWin: 33, longestLoss: 0 } },
  { own: 4, foe: 3, census: { won: 75_397, drawn: 681_906, lost: 3095, longestWin: 1, longestLoss: 32 } },
];

/** Positions with four pieces a side (Gasser, 1996). */
export const GASSER_FOUR_EACH = 3_225_597;
