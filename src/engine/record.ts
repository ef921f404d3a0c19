import { awaitsRemoval, type Draft, type Refusal } from './draft.js';
import { currentPosition, type EndingRule, type Game, outcomeOf } from './game.js';
import { readMove } from './input.js';
import { type Move, NO_MOVE } from './move.js';
import { positionAfter } from './moves.js';
import { makeNotation } from './notation.js';
import { type Color, type Position, WHITE } from './position.js';
import { makeTag, parseTag, type SetupError, setupOf, type Tags, tagsFor } from './recordTags.js';
import { bareMove, findMoves, type Token, tokensOf, type Winner, winnerOf } from './recordTokens.js';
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

/** The turn at which reading stopped, and the text at fault. */
interface Place {
  readonly number: number;
  readonly color: Color;
  readonly text: string;
}

export type RecordError =
  | { readonly kind: 'tooLarge' }
  | { readonly kind: 'tooLong' }
  | { readonly kind: 'noMoves' }
  | { readonly kind: 'severalGames' }
  | SetupError
  | (Place & { readonly kind: 'move'; readonly refusal: Refusal })
  /** The move closes a mill and takes nothing. */
  | (Place & { readonly kind: 'missingRemoval' })
  /** A move follows the end of the game: by `rule`, or without one by the record's own result. */
  | (Place & { readonly kind: 'afterEnd'; readonly rule?: EndingRule })
  /** The move number `text` does not fit, so a move before it is missing or doubled. */
  | (Place & { readonly kind: 'numbering' })
  /** The bracket `text` has no partner. */
  | (Place & { readonly kind: 'bracket' });

/** The number that a ply has in a record. */
export function moveNumberOf(game: Game, ply: number): number {
  return 1 + ((game.positions[0].turn + ply) >> 1);
}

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
  if (!found && !tags.Variant && !tags.FEN) return fail({ kind: 'noMoves' });
  // A record of ours may be empty; what follows its tags must then be no more than the result.
  const { start, numeric } = found ?? { start: tokens.findLastIndex(({ kind }) => kind === 'tag') + 1, numeric: false };
  const body = tokens.slice(start).map((token) => (token.kind === 'digits' ? resolveDigits(token, numeric) : token));
  if (body.filter(isTurn).length > MAX_RECORD_PLIES) {
    return fail({ kind: body.filter(isFirstNumber).length > 2 ? 'severalGames' : 'tooLong' });
  }

  const reader = new MoveReader(setup.value.rules, setup.value.start, numeric, Boolean(tags.FEN));
  const error = reader.read(body);
  if (error) return fail(error);
  const { game } = reader;
  const outcome = outcomeOf(game);
  const claims = [body.find(({ kind }) => kind === 'result')?.text, tags.Result].map((claim) => winnerOf(claim ?? ''));
  return ok({ game, tags, winner: outcome ? outcome.winner : claims.find((claim) => claim !== undefined) });
}

/** Bare digits are points in PlayOK's records, and move numbers in the others. */
function resolveDigits(token: Token, numeric: boolean): Token {
  return { ...token, kind: !numeric && /^\d+$/.test(token.text) ? 'number' : 'move' };
}

function isTurn({ kind, text }: Token): boolean {
  return kind === 'move' && !/^x/i.test(text);
}

function isFirstNumber({ kind, text }: Token): boolean {
  return kind === 'number' && Number.parseInt(text, 10) === 1;
}

const CLOSING_WORD = /^(?:white|black|draw|resign|win|won|result|game|gg|txt)/i;

/** Plays the tokens of a move list, and stops at the first that does not fit. */
class MoveReader {
  readonly game: Game & { moves: Move[]; positions: Position[] };
  /** A mill whose removal may come as a word of its own. */
  private mill: { readonly draft: Draft; readonly text: string } | undefined;
  /** What the record's move numbers are ahead of ours; a set-up position may begin at any. */
  private numberOffset: number | undefined;
  /** Some lists number every ply. */
  private numberedPlies = 0;

  constructor(
    rules: Rules,
    start: Position,
    private readonly numeric: boolean,
    isSetUp: boolean,
  ) {
    this.game = { rules, moves: [], positions: [start] };
    this.numberOffset = isSetUp ? undefined : 0;
  }

  read(body: readonly Token[]): RecordError | undefined {
    const lastMove = body.findLastIndex(({ kind }) => kind === 'move');
    for (const [index, token] of body.entries()) {
      if (this.endsAt(body, index, index > lastMove)) return this.missingRemoval() ?? this.checkRest(body.slice(index));
      const error = this.take(token, index > lastMove);
      if (error) return error;
    }
    return this.missingRemoval();
  }

  /** The list ends at its result, at a tag, or at a footer: unless that word stands where a move should. */
  private endsAt(body: readonly Token[], index: number, pastMoves: boolean): boolean {
    const { kind, text, startsLine } = body[index];
    if (kind === 'result' || kind === 'tag') return true;
    if (kind !== 'prose') return false;
    if (outcomeOf(this.game)) return true;
    const isSentence = startsLine && body[index + 1]?.kind === 'prose' && body[index - 1]?.kind !== 'number';
    return pastMoves && (isSentence || CLOSING_WORD.test(text));
  }

  private checkRest(rest: readonly Token[]): RecordError | undefined {
    const isMove = (index: number): boolean => rest[index]?.kind === 'move';
    // A footer may mention a point in passing.
    const more = rest.findIndex((_, index) => isMove(index) && (rest[index - 1].kind !== 'prose' || isMove(index + 1)));
    if (more < 0) return undefined;
    const between = rest.slice(0, more);
    if (between.some((token) => token.kind === 'tag' || isFirstNumber(token))) return { kind: 'severalGames' };
    return { kind: 'afterEnd', rule: outcomeOf(this.game)?.rule, ...this.place(rest[more].text) };
  }

  private take(token: Token, pastMoves: boolean): RecordError | undefined {
    if (token.kind === 'bracket') return { kind: 'bracket', ...this.place(token.text[0]) };
    if (token.kind !== 'number') return this.play(token);
    return pastMoves || this.mill ? undefined : this.checkNumber(token);
  }

  private checkNumber(token: Token): RecordError | undefined {
    const written = Number.parseInt(token.text, 10);
    const ply = this.game.moves.length;
    const expected = moveNumberOf(this.game, ply);
    this.numberOffset ??= written - expected;
    if (written === ply + 1 && this.numberedPlies === ply) this.numberedPlies++;
    else if (written !== expected + this.numberOffset) {
      return written === 1 ? { kind: 'severalGames' } : { kind: 'numbering', ...this.place(token.text) };
    }
    return undefined;
  }

  private play({ text }: Token): RecordError | undefined {
    const { rules, moves, positions } = this.game;
    const outcome = outcomeOf(this.game);
    if (outcome) return { kind: 'afterEnd', rule: outcome.rule, ...this.place(text) };
    const move = this.inCoordinates(bareMove(text));
    if (this.mill && !move.startsWith('x')) return this.missingRemoval();

    const position = currentPosition(this.game);
    const step = readMove(rules, position, move, this.mill?.draft ?? NO_MOVE);
    const turn = (this.mill?.text ?? '') + text;
    if (!step.ok) return { kind: 'move', refusal: step.error, ...this.place(turn) };
    if (!step.value.complete && !awaitsRemoval(step.value.move)) {
      return { kind: 'move', refusal: { reason: 'whereTo', at: move.slice(0, 2) }, ...this.place(turn) };
    }
    this.mill = step.value.complete ? undefined : { draft: step.value.move, text };
    if (step.value.complete) {
      moves.push(step.value.move);
      positions.push(positionAfter(rules, position, step.value.move));
    }
    return undefined;
  }

  private inCoordinates(move: string): string {
    const { names } = this.game.rules.board;
    return this.numeric ? move.replace(/(?<![a-w\d])\d+/g, (digits) => names[Number(digits) - 1] ?? '#') : move;
  }

  private missingRemoval(): RecordError | undefined {
    return this.mill && { kind: 'missingRemoval', ...this.place(this.mill.text) };
  }

  private place(text: string): Place {
    const ply = this.game.moves.length;
    const number = this.numberedPlies > 1 ? ply + 1 : moveNumberOf(this.game, ply) + (this.numberOffset ?? 0);
    return { number, color: currentPosition(this.game).turn, text };
  }
}
