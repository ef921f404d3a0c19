import { type Game, makeGame } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { makeNotation, parseNotation } from '../engine/notation.js';
import { type RuleSet, ruleSetOf, rulesFor } from '../engine/ruleSet.js';
import type { Rules } from '../engine/variant.js';
import type { Variation } from '../engine/variations.js';
import type { Hint } from '../model/game.js';
import { makeStart, parseStart } from '../model/start.js';

/** How games, puzzle attempts and records all store their rules and moves. */
export interface GameColumns {
  readonly ruleSet: RuleSet;
  readonly start: string | null;
  readonly moves: string;
}

export function makeMoves({ rules, moves }: Pick<Game, 'rules' | 'moves'>): string {
  return moves.map((move) => makeNotation(rules.board, move)).join(' ');
}

export function makeGameColumns(game: Game): GameColumns {
  return { ruleSet: ruleSetOf(game.rules), start: makeStart(game), moves: makeMoves(game) };
}

export function parseMove({ board }: Rules, text: string): Move {
  const move = parseNotation(board, text);
  if (move === undefined) throw new Error(`"${text}" is not a move.`);
  return move;
}

export function makeHint({ board }: Rules, hint: Hint | null): string | null {
  return hint && JSON.stringify({ ...hint, move: makeNotation(board, hint.move) });
}

export function parseHint(rules: Rules, text: string | null): Hint | null {
  const stored = text === null ? null : JSON.parse(text);
  return stored && { ...stored, move: parseMove(rules, stored.move) };
}

export function parseGameColumns({ ruleSet, start, moves }: GameColumns): Game {
  const rules = rulesFor(ruleSet);
  const played = moves === '' ? [] : moves.split(' ').map((text) => parseMove(rules, text));
  return makeGame(rules, parseStart(rules, start), played);
}

export function makeVariations(rules: Rules, variations: readonly Variation[]): string {
  return variations.map(({ ply, moves }) => `${ply} ${makeMoves({ rules, moves })}`.trim()).join(',');
}

export function parseVariations(rules: Rules, text: string): Variation[] {
  return (text === '' ? [] : text.split(',')).map((variation) => {
    const [ply, ...moves] = variation.split(' ');
    return { ply: Number(ply), moves: moves.map((move) => parseMove(rules, move)) };
  });
}

/** A game whose row makes no sense. Whoever catches it sets the row aside. */
export class DamagedGame extends Error {
  constructor(
    readonly id: number,
    cause: unknown,
  ) {
    super(`Game ${id} is damaged: ${(cause as Error).message}`, { cause });
  }
}

export function parseRow<Row extends { id: number }, Value>(
  row: Row | undefined,
  parse: (row: Row) => Value,
): Value | undefined {
  try {
    return row && parse(row);
  } catch (error) {
    throw new DamagedGame((row as Row).id, error);
  }
}
