import type { Move } from './move.js';
import { emptyPoints, inShortEnding, isBeaten, legalMoves, positionAfter } from './moves.js';
import { type Color, opposite, type Position, samePosition, startPosition } from './position.js';
import type { Rules } from './variant.js';

export interface Game {
  readonly rules: Rules;
  readonly moves: readonly Move[];
  /** The start, then the position after each move. */
  readonly positions: readonly Position[];
}

/** `fiftyMoves` is named for the usual count, and stands for any `Rules.quietMoves`. */
export type EndingRule = 'twoPieces' | 'blocked' | 'firstMill' | 'fullBoard' | 'repetition' | 'fiftyMoves' | 'tenMoves';

export interface Outcome {
  readonly rule: EndingRule;
  /** `null` in a draw. */
  readonly winner: Color | null;
}

/** Plays moves that are known to be legal. */
export function makeGame(rules: Rules, start: Position = startPosition(rules), moves: readonly Move[] = []): Game {
  const positions = [start];
  for (const move of moves) positions.push(positionAfter(rules, positions[positions.length - 1], move));
  return { rules, moves, positions };
}

export function currentPosition(game: Game): Position {
  return game.positions[game.moves.length];
}

export function withMove(game: Game, move: Move): Game {
  const next = positionAfter(game.rules, currentPosition(game), move);
  return { rules: game.rules, moves: [...game.moves, move], positions: [...game.positions, next] };
}

/** The game as it stood after this many plies. */
export function gameAt(game: Game, ply: number): Game {
  return { rules: game.rules, moves: game.moves.slice(0, ply), positions: game.positions.slice(0, ply + 1) };
}

/** The number that a ply has in a record. */
export function moveNumberOf(game: Game, ply: number): number {
  return 1 + ((game.positions[0].turn + ply) >> 1);
}

/** The value of `quiet` at which the game is drawn. */
export function quietLimit(rules: Rules, position: Position): number {
  return inShortEnding(rules, position) ? 20 : 2 * rules.quietMoves;
}

/**
 * Whether a position that could come back has stood twice. A quickest win visits no position twice,
 * so only then can a repetition spoil it.
 */
export function hasRepeated(game: Game): boolean {
  const recent = game.positions.slice(-currentPosition(game).quiet - 1);
  return recent.some((position, index) => recent.findIndex((other) => samePosition(other, position)) < index);
}

export function outcomeOf(game: Game): Outcome | undefined {
  const { rules } = game;
  const position = currentPosition(game);
  const winner = opposite(position.turn);
  if (isBeaten(rules, position)) return { rule: rules.firstMillWins ? 'firstMill' : 'twoPieces', winner };
  if (rules.fullBoardDraws && emptyPoints(rules, position) === 0) return { rule: 'fullBoard', winner: null };
  if (legalMoves(rules, position).length === 0) return { rule: 'blocked', winner };
  if (game.positions.slice(-position.quiet - 1).filter((earlier) => samePosition(earlier, position)).length >= 3) {
    return { rule: 'repetition', winner: null };
  }
  if (position.quiet < quietLimit(rules, position)) return undefined;
  return { rule: inShortEnding(rules, position) ? 'tenMoves' : 'fiftyMoves', winner: null };
}
