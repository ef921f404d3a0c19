import { think } from '../../src/computer/levels.js';
import { pick, type Random } from '../../src/computer/random.js';
import { currentPosition, type Game, makeGame, outcomeOf, withMove } from '../../src/engine/game.js';
import type { Rules } from '../../src/engine/variant.js';

/** Sides that only shuffle show nothing new. */
const PATIENCE = 30;

/** A game between two of these levels, as it stands before each move. */
export function* playLevels(rules: Rules, levels: readonly number[], random: Random): Generator<Game> {
  const players = [pick(random, levels), pick(random, levels)];
  const seed = Math.floor(random() * 2 ** 30);
  for (let game = makeGame(rules); !outcomeOf(game) && currentPosition(game).quiet < PATIENCE; ) {
    yield game;
    game = withMove(game, think(game, players[currentPosition(game).turn], { ms: Infinity, seed }).move);
  }
}
