import { makeRandom, pick } from '../../src/computer/random.js';
import {
  currentPosition,
  legalMoves,
  makeGame,
  NO_POINT,
  outcomeOf,
  removalOf,
  rulesOf,
  withMove,
} from '../../src/engine/index.js';

/** A seeded game that somebody wins. Both sides take a piece whenever they can, which keeps it short. */
export function decisiveGame(variant, seed = 1) {
  const random = makeRandom(seed);
  const rules = rulesOf(variant);
  for (;;) {
    let game = makeGame(rules);
    while (!outcomeOf(game) && game.moves.length < 70) {
      const legal = legalMoves(rules, currentPosition(game));
      const takes = legal.filter((move) => removalOf(move) !== NO_POINT);
      game = withMove(game, pick(random, takes.length > 0 ? takes : legal));
    }
    if (typeof outcomeOf(game)?.winner === 'number') return game;
  }
}

/** A position of Nine Men's Morris, from the points that each side holds. */
export function positionOf(white, black, turnAndHands = 'w 0 0') {
  const cells = rulesOf('nine').board.names.map((name) =>
    white.includes(name) ? 'W' : black.includes(name) ? 'B' : '.',
  );
  return `${cells.join('')} ${turnAndHands}`;
}
