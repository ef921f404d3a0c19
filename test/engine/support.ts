import fc from 'fast-check';
import {
  currentPosition,
  type Game,
  legalMoves,
  makeGame,
  makeNotation,
  NO_POINT,
  outcomeOf,
  parseFen,
  type Result,
  type Rules,
  readMove,
  removalOf,
  rulesOf,
  samePosition,
  VARIANTS,
  withMove,
} from '../../src/engine/index.js';

export const ALL_RULES = VARIANTS.flatMap((variant) => [rulesOf(variant, true), rulesOf(variant, false)]);

export function unwrap<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}

export function errorOf<Reason>(result: Result<unknown, Reason>): Reason | undefined {
  return result.ok ? undefined : result.error;
}

/** A game that starts with pieces on the named points. */
export function setUp(rules: Rules, white: string, black: string, turnAndHands = 'w 0 0'): Game {
  const cells = rules.board.names.map((name) => (white.includes(name) ? 'W' : black.includes(name) ? 'B' : '.'));
  return makeGame(rules, unwrap(parseFen(rules, `${cells.join('')} ${turnAndHands}`)));
}

/** Plays whole, legal turns, and throws at anything else. */
export function play(game: Game, moves: string): Game {
  return moves.split(/\s+/).reduce((before, text) => {
    const step = unwrap(readMove(before.rules, currentPosition(before), text));
    if (!step.complete || outcomeOf(before)) throw new Error(`${text} cannot be played`);
    return withMove(before, step.move);
  }, game);
}

export function notationOf(game: Game, moves = game.moves): string[] {
  return moves.map((move) => makeNotation(game.rules.board, move));
}

export function legalIn(game: Game): string[] {
  return notationOf(game, legalMoves(game.rules, currentPosition(game))).sort();
}

/** Each pick chooses one of the legal moves, until the picks run out or the game is over. */
export function playPicks(start: Game, picks: readonly number[]): Game {
  let game = start;
  for (const pick of picks) {
    if (outcomeOf(game)) break;
    const moves = legalMoves(game.rules, currentPosition(game));
    game = withMove(game, moves[pick % moves.length]);
  }
  return game;
}

export function gamesOf(rules: Rules): fc.Arbitrary<Game> {
  const picks = fc.array(fc.noBias(fc.nat(9999)), { maxLength: 200, size: 'max' });
  return picks.map((chosen) => playPicks(makeGame(rules), chosen));
}

export const anyGame = fc.constantFrom(...ALL_RULES).chain(gamesOf);

/** A position from anywhere in a game, its end included. */
export const anyPosition = fc
  .tuple(anyGame, fc.noBias(fc.nat()))
  .map(([{ rules, positions }, pick]) => ({ rules, position: positions[pick % positions.length] }));

export function seeded(numRuns: number): { seed: number; numRuns: number } {
  return { seed: 1283, numRuns };
}

/** Adds moves that take nothing, repeat nothing and block nobody. */
export function wander(game: Game, plies: number): Game | undefined {
  if (plies === 0) return game;
  for (const move of legalMoves(game.rules, currentPosition(game))) {
    const next = withMove(game, move);
    const position = currentPosition(next);
    const fresh = !game.positions.some((earlier) => samePosition(earlier, position));
    const open = removalOf(move) === NO_POINT && legalMoves(game.rules, position).length > 0;
    const end = fresh && open ? wander(next, plies - 1) : undefined;
    if (end) return end;
  }
  return undefined;
}
