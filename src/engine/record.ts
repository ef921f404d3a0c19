import { type Game, gameAt, outcomeOf } from './game.js';
import { WHITE } from './position.js';
import { type Layout, layoutOf, MOST_QUOTES } from './recordLayout.js';
import { type MoveListError, MoveReader } from './recordMoves.js';
import { makeTag, namesVariant, type SetupError, setupOf, type Tags, tagsFor } from './recordTags.js';
import { isFirstNumber, isTurn, type Winner } from './recordTokens.js';
import { readVariations, writeMoves } from './recordVariations.js';
import { fail, ok, type Result } from './result.js';
import { type Rules, rulesOf, VARIANTS, type VariantId } from './variant.js';
import type { Variation } from './variations.js';

export const MAX_RECORD_BYTES = 256 * 1024;
export const MAX_RECORD_PLIES = 2000;

export type RecordResult = '1-0' | '0-1' | '1/2-1/2' | '*';

export interface GameRecord {
  readonly game: Game;
  readonly variations: readonly Variation[];
  readonly tags: Tags;
  /** By the rules if they ended the game, else as the record says: `null` in a draw, `undefined` if unfinished. */
  readonly winner: Winner;
}

/** What the reader of a record should be told about how it was read. */
export type RecordNote =
  /** Nothing named the variant, so the first that fits was taken. `others` fit too. */
  | { readonly kind: 'variant'; readonly others: readonly VariantId[] }
  /** The last turn, `text`, closes a mill and stops before the removal. It is left out. */
  | { readonly kind: 'unfinishedTurn'; readonly text: string }
  /** The record plays on past a draw by repetition or move count. These plies are left out. */
  | { readonly kind: 'pastDraw'; readonly plies: number }
  /** The rules give another result than the record does. */
  | { readonly kind: 'otherResult'; readonly written: RecordResult }
  /** The variation that begins so is illegal or over the limits. It is kept as far as it could be. */
  | { readonly kind: 'badVariation'; readonly text: string }
  /** This mentions a point, and was taken for prose. */
  | { readonly kind: 'skipped'; readonly text: string };

export interface NotedRecord extends GameRecord {
  readonly notes: readonly RecordNote[];
}

/** `text` may be a move or a part of the words beside it. */
export interface UnclearMove {
  readonly kind: 'unclear';
  readonly text: string;
}

export type RecordError =
  | { readonly kind: 'tooLarge' }
  | { readonly kind: 'tooLong' }
  | { readonly kind: 'noMoves' }
  | SetupError
  | MoveListError;

export function makeRecord(
  game: Game,
  tags: Tags,
  result: RecordResult,
  variations: readonly Variation[] = [],
): string {
  const turns: string[] = [];
  for (const [ply, text] of writeMoves(game, variations).entries()) {
    turns.push(ply === 0 || game.positions[ply].turn === WHITE ? text : `${turns.pop()} ${text}`);
  }
  const header = tagsFor(game, tags, result).map(([name, value]) => makeTag(name, value));
  return [...header, '', ...turns, result, ''].join('\n');
}

export function resultOf(winner: Winner): RecordResult {
  return winner === undefined ? '*' : winner === null ? '1/2-1/2' : winner === WHITE ? '1-0' : '0-1';
}

/** Each variant as it is usually played, then with flying where that is not usual. */
const GUESSES: readonly Rules[] = [
  ...new Set([...VARIANTS.map((id) => rulesOf(id)), ...VARIANTS.map((id) => rulesOf(id, true))]),
];

/**
 * Reads one game, or one position, as people save or paste it. `fallback` holds the rules of a record that names
 * none; without it, the first variant that fits is taken. A point that may be a move or prose is refused.
 */
export function readRecord(text: string, fallback?: Rules): Result<NotedRecord, RecordError | UnclearMove> {
  const layout = checkedLayout(text);
  if (!layout.ok) return layout;
  const { unclear } = layout.value;
  return unclear ? fail({ kind: 'unclear', text: unclear }) : bestReading(layout.value, fallback);
}

/** As `readRecord`, but a point that may be a move or prose is played. */
export function parseRecord(text: string, fallback?: Rules): Result<NotedRecord, RecordError> {
  const layout = checkedLayout(text);
  return layout.ok ? bestReading(layout.value, fallback) : layout;
}

function checkedLayout(text: string): Result<Layout, RecordError> {
  if (text.length > MAX_RECORD_BYTES || new TextEncoder().encode(text).length > MAX_RECORD_BYTES) {
    return fail({ kind: 'tooLarge' });
  }
  const layout = layoutOf(text);
  if (!layout.ok || layout.value.list.filter(isTurn).length <= MAX_RECORD_PLIES) return layout;
  return fail({ kind: layout.value.list.filter(isFirstNumber).length > 2 ? 'severalGames' : 'tooLong' });
}

function bestReading(layout: Layout, fallback: Rules | undefined): Result<NotedRecord, RecordError> {
  if (fallback || namesVariant(layout.tags)) {
    const { result } = readAs(layout, fallback ?? GUESSES[0]);
    return result.ok ? ok(recordOf(layout, result.value)) : result;
  }
  const readings = GUESSES.map((rules) => readAs(layout, rules));
  // Where none fits, the rules that explain the most moves are the likeliest to name the true fault.
  const { result } =
    readings.find((reading) => reading.result.ok) ??
    readings.reduce((best, reading) => (reading.plies > best.plies ? reading : best));
  if (!result.ok) return result;
  const first = recordOf(layout, result.value);
  const others = new Set(readings.flatMap(({ result: each }) => (each.ok ? each.value.game.rules.variant : [])));
  others.delete(first.game.rules.variant);
  return ok({ ...first, notes: [{ kind: 'variant', others: [...others] }, ...first.notes] });
}

function readAs(layout: Layout, fallback: Rules): { result: Result<MoveReader, RecordError>; plies: number } {
  const { tags, list, numeric, ending, isGame } = layout;
  const setup = setupOf(tags, fallback);
  if (!setup.ok) {
    const isOtherBoard = setup.error.kind === 'position' && setup.error.error === 'pointCount';
    return { result: setup, plies: isOtherBoard ? -2 : -1 };
  }
  if (!isGame) return { result: fail({ kind: 'noMoves' }), plies: 0 };
  const reader = new MoveReader(setup.value.rules, setup.value.start, numeric, Boolean(tags.FEN));
  const error = reader.read(list, ending);
  return { result: error ? fail(error) : ok(reader), plies: reader.game.moves.length };
}

function recordOf({ tags, writtenWinner, skipped }: Layout, reader: MoveReader): NotedRecord {
  const { game: played, drawnAt, mill } = reader;
  const game = gameAt(played, drawnAt ?? played.moves.length);
  const outcome = outcomeOf(game);
  const winner = outcome ? outcome.winner : writtenWinner;
  const plies = played.moves.length - game.moves.length;
  const notes: RecordNote[] = [];
  if (plies > 0) notes.push({ kind: 'pastDraw', plies });
  if (mill) notes.push({ kind: 'unfinishedTurn', text: mill.text });
  if (writtenWinner !== undefined && writtenWinner !== winner) {
    notes.push({ kind: 'otherResult', written: resultOf(writtenWinner) });
  }
  for (const text of skipped) notes.push({ kind: 'skipped', text });
  const { variations, dropped } = readVariations(game, reader);
  for (const text of dropped.slice(0, MOST_QUOTES)) notes.push({ kind: 'badVariation', text });
  return { game, variations, tags, winner, notes };
}
