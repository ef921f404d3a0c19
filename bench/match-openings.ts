import { makeRandom, shuffled } from '../src/computer/random.js';
import { currentPosition, type Game, makeGame, withMove } from '../src/engine/game.js';
import { legalMoves } from '../src/engine/moves.js';
import { symmetriesOf, transformPosition } from '../src/engine/symmetry.js';
import type { Rules } from '../src/engine/variant.js';

export interface Openings {
  /** For published results only. */
  readonly reserved: readonly Game[];
  /** For tuning. None is a reserved opening, even turned or mirrored. */
  readonly practice: readonly Game[];
}

function continuations(game: Game): Game[] {
  return legalMoves(game.rules, currentPosition(game)).map((move) => withMove(game, move));
}

/** Splits the two-ply openings in two, always in the same way and order. */
export function openingsOf(rules: Rules): Openings {
  const symmetries = symmetriesOf(rules.board);
  const families = new Map<number, Game[]>();
  for (const game of continuations(makeGame(rules)).flatMap(continuations)) {
    const images = symmetries.map((symmetry) => transformPosition(symmetry, currentPosition(game)));
    const key = Math.min(...images.map(({ own, foe }) => own * 2 ** 24 + foe));
    families.set(key, [...(families.get(key) ?? []), game]);
  }
  const random = makeRandom(1);
  const dealt = shuffled(random, [...families.values()]);
  const half = (side: number): Game[] => shuffled(random, dealt.filter((_, index) => index % 2 === side).flat());
  return { reserved: half(0), practice: half(1) };
}
