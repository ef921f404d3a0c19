import { LRUCache } from 'lru-cache';
import { count } from '../../engine/bits.js';
import type { Move } from '../../engine/move.js';
import { advance, generateMoves, isBeaten, MAX_MOVES } from '../../engine/moves.js';
import { makePosition, type Position, WHITE } from '../../engine/position.js';
import type { Rules } from '../../engine/variant.js';
import { DRAWN, LOST, type Value, type Values, valuesOfMovesBy, WON } from '../values.js';
import { BLOCK_WORDS, StageReader, specOf, Unreadable, wordOf } from './file.js';
import { INNER_SLOTS, Rows } from './rows.js';
import { FEWEST_PIECES, isStored } from './stage.js';

/** One ply from a win to a loss, and two more to a stage that is stored. */
const MOST_PLIES = 3;
const moves = new Uint16Array(MOST_PLIES * MAX_MOVES);
const line = Array.from({ length: MOST_PLIES }, () => makePosition(WHITE, 0, 0, 0, 0));

export interface SolutionOptions {
  /** How many unpacked blocks of 8 kB to keep. */
  readonly cachedBlocks?: number;
  /** Told why a question went unanswered, whenever a file is missing or damaged. */
  readonly onUnreadable?: (error: Error) => void;
}

/**
 * Reads what `solve` wrote. It opens files as it needs them, and tries again on every question, so it can be made
 * before there is a solution. Each thread makes its own.
 */
export class Solution implements Values {
  private readonly rows: Rows;
  private readonly readers = new Map<number, StageReader>();
  private readonly blocks: LRUCache<number, Int32Array>;
  /** The row that was last looked in. All the moves of a position that remove nothing lead to one. */
  private readonly latest = { own: -1, symmetry: 0, key: 0, start: 0 };

  constructor(
    readonly rules: Rules,
    private readonly directory: string,
    private readonly options: SolutionOptions = {},
  ) {
    this.rows = new Rows(rules.board);
    this.blocks = new LRUCache({ max: options.cachedBlocks ?? 512 });
  }

  /** Undefined if no game could have these numbers of pieces, or if a file that it needs is missing or damaged. */
  valueOf(position: Position): Value | undefined {
    return this.answer(position, () => this.judge(position));
  }

  valuesOfMoves(position: Position): Map<Move, Value> | undefined {
    return this.answer(position, () => valuesOfMovesBy((next) => this.judge(next), this.rules, position));
  }

  /** Closes its files. A later question opens them again. */
  close(): void {
    for (const reader of this.readers.values()) reader.close();
    this.readers.clear();
  }

  private answer<Answer>({ own, foe, ownHand, foeHand }: Position, find: () => Answer): Answer | undefined {
    const [ownPieces, foePieces] = [count(own) + ownHand, count(foe) + foeHand];
    if (ownHand !== foeHand && ownHand !== foeHand + 1) return undefined;
    if (foePieces < FEWEST_PIECES || Math.max(ownPieces, foePieces) > this.rules.pieces) return undefined;
    try {
      return find();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      // The next solve replaces a damaged file, which only opening it again would show.
      this.close();
      this.options.onUnreadable?.(error);
      return undefined;
    }
  }

  private judge(position: Position): Value {
    if (this.isLost(position, 0)) return LOST;
    return this.isWon(position, 0) ? WON : DRAWN;
  }

  private isWon(position: Position, ply: number): boolean {
    const end = generateMoves(this.rules, position, moves, ply * MAX_MOVES);
    for (let at = ply * MAX_MOVES; at < end; at++) {
      advance(this.rules, position, moves[at], line[ply]);
      if (this.isLost(line[ply], ply + 1)) return true;
    }
    return false;
  }

  private isLost(position: Position, ply: number): boolean {
    if (isBeaten(this.rules, position)) return true;
    if (isStored(position.ownHand)) return this.lookUp(position);
    const end = generateMoves(this.rules, position, moves, ply * MAX_MOVES);
    for (let at = ply * MAX_MOVES; at < end; at++) {
      advance(this.rules, position, moves[at], line[ply]);
      if (!this.isWon(line[ply], ply + 1)) return false;
    }
    return true;
  }

  private lookUp(position: Position): boolean {
    const { rows, latest } = this;
    const { own, foe } = position;
    if (own !== latest.own) {
      latest.own = own;
      latest.symmetry = rows.symmetryOf(own);
      latest.key = rows.keyOf(own, latest.symmetry);
      latest.start = rows.rowOf(latest.key) * rows.wordsInRow(count(own));
    }
    const column = rows.columnOf(foe, latest.key, latest.symmetry);
    const word = latest.start + (column >> INNER_SLOTS);
    return ((wordOf(this.blockOf(position, Math.floor(word / BLOCK_WORDS)), word) >> column) & 1) === 1;
  }

  private blockOf({ own, ownHand, foeHand }: Position, block: number): Int32Array {
    const pieces = count(own);
    const file = (pieces << 8) | (ownHand << 4) | foeHand;
    const cached = this.blocks.get((block << 12) | file);
    if (cached) return cached;
    const stage = { pieces, hand: ownHand, attackerHand: foeHand };
    const reader =
      this.readers.get(file) ??
      new StageReader(specOf(this.rules, this.directory, stage, this.rows.wordsInPlane(pieces)));
    this.readers.set(file, reader);
    // Blocks that lived long and were then dropped would pile up until a full garbage collection.
    const words = (this.blocks.size === this.blocks.max && this.blocks.pop()) || new Int32Array(BLOCK_WORDS);
    words.set(reader.read(block));
    this.blocks.set((block << 12) | file, words);
    return words;
  }
}
