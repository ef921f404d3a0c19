import { awaitsRemoval, type Draft, type Refusal } from './draft.js';
import { currentPosition, type EndingRule, type Game, moveNumberOf, outcomeOf } from './game.js';
import { readMove } from './input.js';
import { type Move, NO_MOVE } from './move.js';
import { positionAfter } from './moves.js';
import type { Color, Position } from './position.js';
import { bareMove, isFirstNumber, type Token } from './recordTokens.js';
import type { Rules } from './variant.js';

/** The turn at which reading stopped, and the text at fault. */
interface Place {
  readonly number: number;
  readonly color: Color;
  readonly text: string;
}

export type MoveListError =
  | { readonly kind: 'severalGames' }
  | (Place & { readonly kind: 'move'; readonly refusal: Refusal })
  /** The move closes a mill and takes nothing. */
  | (Place & { readonly kind: 'missingRemoval' })
  /** A move follows the end of the game: by `rule`, or without one by the record's own result. */
  | (Place & { readonly kind: 'afterEnd'; readonly rule?: EndingRule })
  /** The move number `text` does not fit, so a move before it is missing or doubled. */
  | (Place & { readonly kind: 'numbering' })
  /** The bracket `text` has no partner. */
  | (Place & { readonly kind: 'bracket' });

const CLOSING_WORD = /^(?:white|black|draw|resign|win|won|result|game|gg|txt)/i;

/** Plays the tokens of a move list, and stops at the first that does not fit. */
export class MoveReader {
  readonly game: Game & { moves: Move[]; positions: Position[] };
  /** A mill whose removal may come as a word of its own. */
  private mill: { readonly draft: Draft; readonly text: string } | undefined;
  /** What the record's move numbers are ahead of ours; a set-up position may begin at any. */
  private numberOffset: number | undefined;
  private words = 0;
  /** Some lists number every word, not every pair of moves. */
  private numberedWords = 0;

  constructor(
    rules: Rules,
    start: Position,
    private readonly numeric: boolean,
    isSetUp: boolean,
  ) {
    this.game = { rules, moves: [], positions: [start] };
    this.numberOffset = isSetUp ? undefined : 0;
  }

  read(body: readonly Token[]): MoveListError | undefined {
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

  private checkRest(rest: readonly Token[]): MoveListError | undefined {
    const isMove = (index: number): boolean => rest[index]?.kind === 'move';
    // A footer may mention a point in passing.
    const more = rest.findIndex((_, index) => isMove(index) && (rest[index - 1].kind !== 'prose' || isMove(index + 1)));
    if (more < 0) return undefined;
    const between = rest.slice(0, more);
    if (between.some((token) => token.kind === 'tag' || isFirstNumber(token))) return { kind: 'severalGames' };
    return { kind: 'afterEnd', rule: outcomeOf(this.game)?.rule, ...this.place(rest[more].text) };
  }

  private take(token: Token, pastMoves: boolean): MoveListError | undefined {
    if (token.kind === 'bracket') return { kind: 'bracket', ...this.place(token.text[0]) };
    if (token.kind !== 'number') return this.play(token);
    // On a line of its own after the moves, it is a page number or opens a footer.
    return pastMoves && token.startsLine ? undefined : this.checkNumber(token);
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

  private play({ text }: Token): MoveListError | undefined {
    const { rules, moves, positions } = this.game;
    this.words++;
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

  private missingRemoval(): MoveListError | undefined {
    return this.mill && { kind: 'missingRemoval', ...this.place(this.mill.text) };
  }

  private place(text: string): Place {
    const paired = moveNumberOf(this.game, this.game.moves.length) + (this.numberOffset ?? 0);
    const number = this.numberedWords > 1 ? this.numberedWords : paired;
    return { number, color: currentPosition(this.game).turn, text };
  }
}
