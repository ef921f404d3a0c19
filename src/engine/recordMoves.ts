import { has } from './bits.js';
import { awaitsRemoval, type Draft, type Refusal } from './draft.js';
import { currentPosition, type EndingRule, type Game, moveNumberOf, outcomeOf } from './game.js';
import { readMove } from './input.js';
import { type Move, NO_MOVE, takes } from './move.js';
import { positionAfter } from './moves.js';
import { BLACK, type Color, type Position, WHITE } from './position.js';
import type { ListEnd } from './recordFooter.js';
import { bareMove, type Token } from './recordTokens.js';
import type { Rules, VariantId } from './variant.js';

/** The turn at which reading stopped, and the text at fault. */
interface Place {
  readonly number: number;
  readonly color: Color;
  readonly text: string;
  /** The variant by which it is a fault. */
  readonly variant: VariantId;
}

export type MoveListError =
  | { readonly kind: 'severalGames' }
  | (Place & { readonly kind: 'move'; readonly refusal: Refusal })
  /** The move closes a mill and takes nothing. */
  | (Place & { readonly kind: 'missingRemoval' })
  /** The move takes two pieces, as a double mill does elsewhere. */
  | (Place & { readonly kind: 'doubleRemoval' })
  /** The move is a placement, and the hand is empty. */
  | (Place & { readonly kind: 'emptyHand' })
  /** A move follows the end of the game: by `rule`, or without one by the record's own result. */
  | (Place & { readonly kind: 'afterEnd'; readonly rule?: EndingRule })
  /** The move number `text` does not fit, so a move before it is missing or doubled. */
  | (Place & { readonly kind: 'numbering' })
  /** The bracket `text` has no partner. */
  | (Place & { readonly kind: 'bracket' });

/** What stood in round brackets, once `ply` plies had been played. */
export interface Aside {
  readonly ply: number;
  readonly tokens: readonly Token[];
}

/** Programs count these differently, so a record may play on past them. */
const COUNTED_DRAWS: readonly EndingRule[] = ['repetition', 'fiftyMoves', 'tenMoves'];

/** Plays the tokens of a move list, and stops at the first that does not fit. */
export class MoveReader {
  readonly game: Game & { moves: Move[]; positions: Position[] };
  /** A mill whose removal may come as a word of its own. */
  mill: { readonly draft: Draft; readonly text: string } | undefined;
  /** The ply at which one of the counted draws ended the game, if the record goes on. */
  drawnAt: number | undefined;
  readonly asides: Aside[] = [];
  /** What the record's move numbers are ahead of ours; a set-up position may begin at any. */
  private numberOffset: number | undefined;
  private words = 0;
  /** Some lists number every word, not every pair of moves. */
  private numberedWords = 0;

  constructor(
    rules: Rules,
    start: Position,
    readonly numeric: boolean,
    isSetUp: boolean,
  ) {
    this.game = { rules, moves: [], positions: [start] };
    this.numberOffset = isSetUp ? undefined : 0;
  }

  read(list: readonly Token[], { stray, more, hasSecondGame }: ListEnd): MoveListError | undefined {
    const lastMove = list.findLastIndex(({ kind }) => kind === 'move');
    for (const [index, token] of list.entries()) {
      const error = this.take(token, index > lastMove);
      if (error) return error;
    }
    if (hasSecondGame) return { kind: 'severalGames' };
    const rule = outcomeOf(this.game)?.rule;
    if (stray && !rule) return { kind: 'move', refusal: { reason: 'unreadable', at: '' }, ...this.place(stray.text) };
    return more && { kind: 'afterEnd', rule, ...this.place(more.text) };
  }

  /** A reader that goes on from this game as it stood after so many plies. */
  branchAt(ply: number): MoveReader {
    const { rules, moves, positions } = this.game;
    const branch = new MoveReader(rules, positions[0], this.numeric, false);
    branch.game.moves = moves.slice(0, ply);
    branch.game.positions = positions.slice(0, ply + 1);
    branch.numberOffset = this.numberOffset;
    return branch;
  }

  /** Plays a variation as far as it is legal, and up to `most` plies. Says whether that was all of it. */
  readLine(line: readonly Token[], most: number): boolean {
    const end = this.game.moves.length + most;
    const isRead = (token: Token): boolean =>
      token.kind === 'number' || (this.game.moves.length < end && !this.take(token, false));
    return line.every(isRead) && !this.mill;
  }

  /** The ply that `3.` or `3...` stands for, if that is `ply` or one of the two before it. */
  plyNumbered({ kind, text }: Token, ply: number): number | undefined {
    if (kind !== 'number' || this.numberedWords > 2) return undefined;
    const number = Number.parseInt(text, 10) - (this.numberOffset ?? 0);
    const named = 2 * (number - 1) + (/\.\.|…/.test(text) ? BLACK : WHITE) - this.game.positions[0].turn;
    return named >= ply - 2 && named <= ply ? named : undefined;
  }

  private take(token: Token, pastMoves: boolean): MoveListError | undefined {
    const error = this.takeWord(token, pastMoves);
    const ply = this.game.moves.length + Number(this.mill !== undefined);
    if (!error) for (const tokens of token.asides ?? []) this.asides.push({ ply, tokens });
    return error;
  }

  private takeWord(token: Token, pastMoves: boolean): MoveListError | undefined {
    if (token.kind === 'bracket') return { kind: 'bracket', ...this.place(token.text[0]) };
    // On a line of its own after the moves, a number is a page number.
    if (token.kind === 'number') return pastMoves && token.startsLine ? undefined : this.checkNumber(token);
    // `d3/d2` is a slide if the mover has a piece on d3, and else two turns.
    const [first, second] = token.text.split('/');
    const point = this.game.rules.board.names.indexOf(bareMove(first));
    const isSlide = point >= 0 && has(currentPosition(this.game).own, point);
    return second && !isSlide ? (this.play(first) ?? this.play(second)) : this.play(token.text);
  }

  private checkNumber(token: Token): MoveListError | undefined {
    const written = Number.parseInt(token.text, 10);
    const expected = moveNumberOf(this.game, this.game.moves.length);
    this.numberOffset ??= written - expected;
    if (written === this.words + 1 && this.numberedWords === this.words) this.numberedWords++;
    else if (written !== expected + this.numberOffset && !this.mill) {
      return written === 1 ? { kind: 'severalGames' } : { kind: 'numbering', ...this.place(token.text) };
    }
    return undefined;
  }

  private play(text: string): MoveListError | undefined {
    const { rules, moves, positions } = this.game;
    this.words++;
    const move = this.inCoordinates(bareMove(text));
    const isRemoval = move.startsWith('x');
    if (this.mill && !isRemoval) return { kind: 'missingRemoval', ...this.place(this.mill.text) };
    if (/x.+x./.test(move) || (isRemoval && !this.mill && takes(moves.at(-1) ?? NO_MOVE))) {
      return { kind: 'doubleRemoval', ...this.place(text) };
    }
    const rule = this.drawnAt === undefined ? outcomeOf(this.game)?.rule : undefined;
    if (rule && !COUNTED_DRAWS.includes(rule)) return { kind: 'afterEnd', rule, ...this.place(text) };
    if (rule) this.drawnAt = moves.length;

    const position = currentPosition(this.game);
    // A player may type a slide by its destination. In a record, that would hide a wrong variant.
    const isPlacement = !isRemoval && rules.board.names.includes(move.split('x')[0]);
    if (isPlacement && position.ownHand === 0) return { kind: 'emptyHand', ...this.place(text) };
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

  private place(text: string): Place {
    const paired = moveNumberOf(this.game, this.game.moves.length) + (this.numberOffset ?? 0);
    const number = this.numberedWords > 1 ? this.numberedWords : paired;
    return { number, color: currentPosition(this.game).turn, text, variant: this.game.rules.variant };
  }
}
