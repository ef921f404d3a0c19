import { currentPosition, type Game, outcomeOf, withMove } from '../src/engine/game.js';
import type { Move } from '../src/engine/move.js';
import { legalMoves } from '../src/engine/moves.js';
import { makeNotation } from '../src/engine/notation.js';
import { COLORS, type Color } from '../src/engine/position.js';

export type Player = (game: Game) => Move | Promise<Move>;

export interface Played {
  readonly game: Game;
  /** The colour of the first player. */
  readonly color: Color;
  /** For the first player: 1, ½ or 0. */
  readonly points: number;
}

export function movesText(game: Game): string {
  return game.moves.map((move) => makeNotation(game.rules.board, move)).join(' ');
}

/** Only the rules end a game. An illegal move stops the match rather than score for either side. */
export async function playOut(opening: Game, color: Color, first: Player, second: Player): Promise<Played> {
  for (let game = opening; ; ) {
    const outcome = outcomeOf(game);
    if (outcome) return { game, color, points: outcome.winner === null ? 0.5 : Number(outcome.winner === color) };
    const position = currentPosition(game);
    const move = await (position.turn === color ? first : second)(game);
    if (!legalMoves(game.rules, position).includes(move)) {
      throw new Error(`${makeNotation(game.rules.board, move)} is illegal after ${movesText(game)}`);
    }
    game = withMove(game, move);
  }
}

/** Plays each opening with both colours. */
export async function playMatch(
  openings: readonly Game[],
  first: Player,
  second: Player,
  onGame?: (played: Played) => void,
): Promise<Played[]> {
  const games: Played[] = [];
  for (const opening of openings) {
    for (const color of COLORS) {
      const played = await playOut(opening, color, first, second);
      games.push(played);
      onGame?.(played);
    }
  }
  return games;
}

/** The score with its 95% interval. The two games of an opening are not independent, so a pair is one sample. */
export function summaryOf(games: readonly Pick<Played, 'points'>[]): string {
  const pairs = Array.from(
    { length: games.length / 2 },
    (_, at) => (games[2 * at].points + games[2 * at + 1].points) / 2,
  );
  const mean = pairs.reduce((sum, pair) => sum + pair, 0) / pairs.length;
  const variance = pairs.reduce((sum, pair) => sum + (pair - mean) ** 2, 0) / Math.max(1, pairs.length - 1);
  const margin = 1.96 * Math.sqrt(variance / pairs.length);
  const [won, drawn, lost] = [1, 0.5, 0].map((points) => games.filter((game) => game.points === points).length);
  return `+${won} =${drawn} -${lost}, ${(100 * mean).toFixed(1)}% ± ${(100 * margin).toFixed(1)}`;
}
