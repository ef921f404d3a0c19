import { think } from '../../src/computer/levels.js';
import { pick, type Random } from '../../src/computer/random.js';
import { currentPosition, type Game, gameAt, makeGame, outcomeOf, withMove } from '../../src/engine/game.js';
import type { Rules } from '../../src/engine/variant.js';

/** Sides that only shuffle show nothing new. */
const PATIENCE = 30;

/** Plays a game between two of these levels, for as long as it goes on. */
export function playGame(rules: Rules, levels: readonly number[], random: Random, patience = Infinity): Game {
  const players = [pick(random, levels), pick(random, levels)];
  const seed = Math.floor(random() * 2 ** 30);
  let game = makeGame(rules);
  while (!outcomeOf(game) && currentPosition(game).quiet < patience) {
    game = withMove(game, think(game, players[currentPosition(game).turn], { ms: Infinity, seed }).move);
  }
  return game;
}

/** A game between two of these levels, as it stands before each move. */
export function* playLevels(rules: Rules, levels: readonly number[], random: Random): Generator<Game> {
  const game = playGame(rules, levels, random, PATIENCE);
  for (const ply of game.moves.keys()) yield gameAt(game, ply);
}
