import { type Board, makeBoard } from './board.js';

export const VARIANTS = ['nine', 'twelve', 'morabaraba', 'lasker', 'six', 'three'] as const;
export type VariantId = (typeof VARIANTS)[number];

export const QUIET_MOVES = [20, 30, 50] as const;
export type QuietMoves = (typeof QUIET_MOVES)[number];
export const USUAL_QUIET_MOVES: QuietMoves = 50;

/** A variant together with the choices of flying and of the move-count draw. */
export interface Rules {
  readonly variant: VariantId;
  /** The English name, as game records spell it. */
  readonly name: string;
  readonly board: Board;
  readonly pieces: number;
  readonly flying: boolean;
  /** So many moves each, with nothing placed or taken, draw. */
  readonly quietMoves: QuietMoves;
  readonly slidesWhilePlacing: boolean;
  readonly firstMillWins: boolean;
  readonly fullBoardDraws: boolean;
  /** A piece that left one mill to close another may not close the first again at once. */
  readonly bansReturn: boolean;
  /** Once a side has three pieces, ten moves each without a removal draw. */
  readonly shortEnding: boolean;
}

const THREE_SQUARES = `a7 d7 g7, b6 d6 f6, c5 d5 e5, a4 b4 c4, e4 f4 g4, c3 d3 e3, b2 d2 f2, a1 d1 g1,
  a7 a4 a1, b6 b4 b2, c5 c4 c3, d7 d6 d5, d3 d2 d1, e5 e4 e3, f6 f4 f2, g7 g4 g1`;
const DIAGONALS = 'a7 b6 c5, g7 f6 e5, a1 b2 c3, g1 f2 e3';
const TWO_SQUARES = `a5 c5 e5, b4 c4 d4, b2 c2 d2, a1 c1 e1, a5 a3 a1, b4 b3 b2, d4 d3 d2, e5 e3 e1,
  c5 c4, a3 b3, d3 e3, c2 c1`;
const GRID = 'a3 b3 c3, a2 b2 c2, a1 b1 c1, a3 a2 a1, b3 b2 b1, c3 c2 c1, a3 b2 c1, c3 b2 a1';

const nine: Rules = {
  variant: 'nine',
  name: "Nine Men's Morris",
  board: makeBoard(THREE_SQUARES),
  pieces: 9,
  flying: true,
  quietMoves: USUAL_QUIET_MOVES,
  slidesWhilePlacing: false,
  firstMillWins: false,
  fullBoardDraws: false,
  bansReturn: false,
  shortEnding: false,
};

const twelve: Rules = {
  ...nine,
  variant: 'twelve',
  name: "Twelve Men's Morris",
  board: makeBoard(`${THREE_SQUARES}, ${DIAGONALS}`),
  pieces: 12,
  fullBoardDraws: true,
};

const DEFAULTS: Record<VariantId, Rules> = {
  nine,
  twelve,
  morabaraba: { ...twelve, variant: 'morabaraba', name: 'Morabaraba', bansReturn: true, shortEnding: true },
  lasker: { ...nine, variant: 'lasker', name: 'Lasker Morris', pieces: 10, slidesWhilePlacing: true },
  six: { ...nine, variant: 'six', name: "Six Men's Morris", board: makeBoard(TWO_SQUARES), pieces: 6, flying: false },
  three: {
    ...nine,
    variant: 'three',
    name: "Three Men's Morris",
    board: makeBoard(GRID),
    pieces: 3,
    flying: false,
    firstMillWins: true,
  },
};

// Each is built once, by one expression: equal rules are the same object, and all share one shape in the hot path.
export const ALL_RULES: readonly Rules[] = VARIANTS.flatMap((variant) =>
  [false, true].flatMap((flying) =>
    QUIET_MOVES.map(
      (quietMoves) =>
        Object.fromEntries(Object.entries({ ...DEFAULTS[variant], flying, quietMoves })) as unknown as Rules,
    ),
  ),
);

export function rulesOf(
  variant: VariantId,
  flying: boolean = DEFAULTS[variant].flying,
  quietMoves: QuietMoves = USUAL_QUIET_MOVES,
): Rules {
  const first = (2 * VARIANTS.indexOf(variant) + Number(flying)) * QUIET_MOVES.length;
  const count = QUIET_MOVES.indexOf(quietMoves);
  if (count < 0) throw new RangeError(`The count of quiet moves is one of ${QUIET_MOVES.join(', ')}.`);
  return ALL_RULES[first + count];
}

export function parseQuietMoves(text: string | undefined): QuietMoves | undefined {
  return QUIET_MOVES.find((moves) => String(moves) === text);
}

export function isVariant(text: string): text is VariantId {
  return Object.hasOwn(DEFAULTS, text);
}
