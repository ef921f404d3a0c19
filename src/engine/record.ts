import { type Game, moveNumberOf, outcomeOf } from './game.js';
import { makeNotation } from './notation.js';
import { WHITE } from './position.js';
import { type MoveListError, MoveReader } from './recordMoves.js';
import { makeTag, parseTag, type SetupError, setupOf, type Tags, tagsFor } from './recordTags.js';
import { findMoves, isFirstNumber, parseResult, type Token, tokensOf, type Winner } from './recordTokens.js';
import { fail, ok, type Result } from './result.js';
import { type Rules, rulesOf } from './variant.js';

export const MAX_RECORD_BYTES = 256 * 1024;
export const MAX_RECORD_PLIES = 2000;

export type RecordResult = '1-0' | '0-1' | '1/2-1/2' | '*';

export interface GameRecord {
  readonly game: Game;
  readonly tags: Tags;
  /** By the rules if they ended the game, else as the record says: `null` in a draw, `undefined` if unfinished. */
  readonly winner: Winner;
}

export type RecordError =
  | { readonly kind: 'tooLarge' }
  | { readonly kind: 'tooLong' }
  | { readonly kind: 'noMoves' }
  | SetupError
  | MoveListError;

export function makeRecord(game: Game, tags: Tags, result: RecordResult): string {
  const turns: string[] = [];
  game.moves.forEach((move, ply) => {
    const notation = makeNotation(game.rules.board, move);
    if (game.positions[ply].turn === WHITE) turns.push(`${moveNumberOf(game, ply)}. ${notation}`);
    else turns.push(`${turns.pop() ?? '1...'} ${notation}`);
  });
  const header = tagsFor(game, tags, result).map(([name, value]) => makeTag(name, value));
  return [...header, '', ...turns, result, ''].join('\n');
}

/** Reads one game as people save or paste it. `fallback` holds the rules of a record that names none. */
export function parseRecord(text: string, fallback: Rules = rulesOf('nine')): Result<GameRecord, RecordError> {
  if (text.length > MAX_RECORD_BYTES || new TextEncoder().encode(text).length > MAX_RECORD_BYTES) {
    return fail({ kind: 'tooLarge' });
  }
  const tokens = tokensOf(text);
  const pairs = tokens.filter(({ kind }) => kind === 'tag').map((token) => parseTag(token.text));
  const tags: Tags = Object.fromEntries(pairs);
  if (pairs.some(([name, value]) => tags[name] !== value)) return fail({ kind: 'severalGames' });
  const setup = setupOf(tags, fallback);
  if (!setup.ok) return setup;

  const found = findMoves(tokens);
  const isUnplayed = (tags.Variant || tags.FEN) && tokens.every(({ kind }) => kind === 'tag' || kind === 'result');
  if (!found && !isUnplayed) return fail({ kind: 'noMoves' });
  const { start, numeric } = found ?? { start: 0, numeric: false };
  const body = tokens.slice(start).map((token) => (token.kind === 'digits' ? resolveDigits(token, numeric) : token));
  if (body.filter(isTurn).length > MAX_RECORD_PLIES) {
    return fail({ kind: body.filter(isFirstNumber).length > 2 ? 'severalGames' : 'tooLong' });
  }

  const reader = new MoveReader(setup.value.rules, setup.value.start, numeric, Boolean(tags.FEN));
  const error = reader.read(body);
  if (error) return fail(error);
  const { game } = reader;
  const outcome = outcomeOf(game);
  const claims = [body.find(({ kind }) => kind === 'result')?.text, tags.Result].map((claim) =>
    parseResult(claim ?? ''),
  );
  return ok({ game, tags, winner: outcome ? outcome.winner : claims.find((claim) => claim !== undefined) });
}

/** Bare digits are points in PlayOK's records, and move numbers in the others. */
function resolveDigits(token: Token, numeric: boolean): Token {
  return { ...token, kind: !numeric && /^\d+$/.test(token.text) ? 'number' : 'move' };
}

function isTurn({ kind, text }: Token): boolean {
  return kind === 'move' && !/^x/i.test(text);
}
