import { makeRandom, pick, type Random } from '../../src/computer/random.js';
import { NO_POINT } from '../../src/engine/bits.js';
import { currentPosition, type Game, makeGame, outcomeOf, withMove } from '../../src/engine/game.js';
import { type Move, removalOf } from '../../src/engine/move.js';
import { legalMoves } from '../../src/engine/moves.js';
import { rulesOf, type VariantId } from '../../src/engine/variant.js';

type Taste = (game: Game, move: Move) => boolean;

/** Plays to the end at random, among the moves that suit as many of the tastes, in order, as any does. */
function playOut(variant: VariantId, random: Random, tastes: readonly Taste[]): Game {
  let game = makeGame(rulesOf(variant));
  while (!outcomeOf(game)) {
    let moves = legalMoves(game.rules, currentPosition(game));
    for (const taste of tastes) {
      const liked = moves.filter((move) => taste(game, move));
      if (liked.length > 0) moves = liked;
    }
    game = withMove(game, pick(random, moves));
  }
  return game;
}

/** Whole games of Nine Men's Morris, 40 to 80 plies long. Both sides take a piece whenever they can. */
export function usualGames(count: number): Game[] {
  const random = makeRandom(1);
  const games: Game[] = [];
  while (games.length < count) {
    const game = playOut('nine', random, [(_, move) => removalOf(move) !== NO_POINT]);
    if (game.moves.length >= 40 && game.moves.length <= 80) games.push(game);
  }
  return games;
}

/** The longest of some games that put off every placing and removal, and the end, for as long as they can. */
export function longGame(variant: VariantId = 'nine'): Game {
  const tastes: Taste[] = [
    (game, move) => !outcomeOf(withMove(game, move)),
    (game, move) => (currentPosition(withMove(game, move)).quiet === 0) === currentPosition(game).quiet > 70,
    (_, move) => removalOf(move) === NO_POINT,
  ];
  const games = Array.from({ length: 10 }, (_, seed) => playOut(variant, makeRandom(seed), tastes));
  return games.sort((a, b) => b.moves.length - a.moves.length)[0];
}
