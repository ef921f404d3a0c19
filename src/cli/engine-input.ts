import { MAX_DEPTH } from '../computer/search.js';
import { type Game, makeGame } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { legalMoves, positionAfter } from '../engine/moves.js';
import { type FenError, parseFen, parseNotation } from '../engine/notation.js';
import { type Position, startPosition } from '../engine/position.js';
import { fail, ok, type Result } from '../engine/result.js';
import type { Rules } from '../engine/variant.js';

export function wordsOf(line: string): string[] {
  return line.trim().toLowerCase().split(/\s+/);
}

export function parseWhole(
  name: string,
  text: string | undefined,
  least: number,
  most: number,
): Result<number, string> {
  const value = /^\d+$/.test(text ?? '') ? Number(text) : Number.NaN;
  return value >= least && value <= most ? ok(value) : fail(`${name} takes a whole number from ${least} to ${most}.`);
}

const GO_RANGES = {
  perft: [0, MAX_DEPTH],
  movetime: [0, 3_600_000],
  depth: [1, MAX_DEPTH],
  nodes: [1, 1_000_000_000],
} as const;

type GoWord = keyof typeof GO_RANGES;
export type GoRequest = Partial<Record<GoWord, number>> & { infinite?: true };

function isGoWord(word: string): word is GoWord {
  return Object.hasOwn(GO_RANGES, word);
}

export function parseGo(words: readonly string[]): Result<GoRequest, string> {
  if (words.includes('infinite'))
    return words.length === 1 ? ok({ infinite: true }) : fail('go infinite takes no limit.');
  const request: GoRequest = {};
  for (let at = 0; at < words.length; at += 2) {
    const word = words[at];
    if (!isGoWord(word)) return fail(`go takes ${Object.keys(GO_RANGES).join(', ')} or infinite, but not "${word}".`);
    const [least, most] = GO_RANGES[word];
    const value = parseWhole(word, words[at + 1], least, most);
    if (!value.ok) return value;
    request[word] = value.value;
  }
  return ok(request);
}

function fenProblem({ board, name, pieces }: Rules, error: FenError): string {
  const problems: Record<FenError, string> = {
    format: "Write a position as the board in W, B and dots, then w or b, then White's and Black's hands.",
    pointCount: `The board of ${name} has ${board.names.length} points.`,
    tooManyPieces: `A side has at most ${pieces} pieces in ${name}.`,
    tooFewPieces: 'A side has too few pieces for the game to have got here.',
    handsOutOfTurn: 'The pieces in hand do not fit the side to move.',
    tooManyTaken: 'More pieces are gone than the mills so far could have taken.',
    alreadyWon: 'The side to move has already won.',
  };
  return problems[error];
}

function parseStart(rules: Rules, [kind, ...fen]: readonly string[]): Result<Position, string> {
  if (kind === 'startpos' && fen.length === 0) return ok(startPosition(rules));
  if (kind !== 'fen') return fail('Write: position startpos|fen POSITION [moves MOVE ...].');
  const position = parseFen(rules, fen.join(' '));
  return position.ok ? position : fail(fenProblem(rules, position.error));
}

/** Reads what follows `position`. As in chess, the moves may run on past a draw that nobody claimed. */
export function parsePosition(rules: Rules, words: readonly string[]): Result<Game, string> {
  const split = words.includes('moves') ? words.indexOf('moves') : words.length;
  const start = parseStart(rules, words.slice(0, split));
  if (!start.ok) return start;
  const moves: Move[] = [];
  let position = start.value;
  for (const word of words.slice(split + 1)) {
    const move = parseNotation(rules.board, word);
    const which = `Move ${moves.length + 1}, "${word}",`;
    if (move === undefined) return fail(`${which} is not written like d6, d3-d2 or c3xa4 on this board.`);
    if (!legalMoves(rules, position).includes(move)) return fail(`${which} is not a legal turn there.`);
    moves.push(move);
    position = positionAfter(rules, position, move);
  }
  return ok(makeGame(rules, start.value, moves));
}
