import * as bitSets from '../../engine/bits.js';
import { NO_POINT, type PointSet } from '../../engine/bits.js';
import type { Board } from '../../engine/board.js';
import type { Rows } from './rows.js';
import { SCRATCH, type WordList } from './scratch.js';
import * as words from './words.js';

// Constants of this module: see SCRATCH.
const scratch = SCRATCH;
const { includes, isAny, patternOf, shiftOf, strideOf } = words;
const { bit, lowest } = bitSets;

// A mill is two numbers: the strides that a word needs, and then the bits that have the mill. A thread has one row.
const freeMills = new Int32Array(2 * NO_POINT);
/** The two mills through each slot. */
const mills = new Int32Array(4 * 32);
const slotPatterns = Int32Array.from({ length: NO_POINT }, (_, slot) => patternOf(slot));

/** The bits of a word in which a piece on the slot stands in a mill. */
const milledAt = (word: number, slot: number): number => {
  const at = (slot & 31) << 2;
  return (includes(word, mills[at]) & mills[at + 1]) | (includes(word, mills[at + 2]) & mills[at + 3]);
};

/** The row in hand, and what the attacker's pieces can do within it, to 32 positions at a time. */
export class Row {
  defender: PointSet = 0;
  slotCount = 0;
  /** The point of each slot, and the slot of each free point. */
  readonly points = new Int32Array(NO_POINT);
  readonly slots = new Int32Array(NO_POINT);
  private freeMillsEnd = 0;

  constructor(
    private readonly board: Board,
    private readonly rows: Rows,
  ) {
    if (board.partners.length > 4) throw new RangeError('The solver allows two mills through a point at most.');
  }

  select(defender: PointSet): void {
    const { points, slots } = this;
    this.defender = defender;
    this.slotCount = 0;
    for (const point of this.rows.order) {
      if (defender & bit(point)) continue;
      slots[point] = this.slotCount;
      points[this.slotCount++] = point;
    }
    mills.fill(0);
    this.freeMillsEnd = 0;
    for (const mill of this.board.mills) {
      if (mill & defender) continue;
      let strides = 0;
      let pattern = -1;
      for (let rest = mill; rest !== 0; rest &= rest - 1) {
        strides |= strideOf(slots[lowest(rest)]);
        pattern &= patternOf(slots[lowest(rest)]);
      }
      freeMills[this.freeMillsEnd++] = strides;
      freeMills[this.freeMillsEnd++] = pattern;
      for (let rest = mill; rest !== 0; rest &= rest - 1) {
        const first = 4 * slots[lowest(rest)];
        const at = mills[first + 1] === 0 ? first : first + 2;
        mills[at] = strides;
        mills[at + 1] = pattern;
      }
    }
  }

  /** Takes the piece off the slot, in those positions where it stands in a mill, or in those where it does not. */
  lift(positions: WordList, slot: number, inMill: boolean, lifted: WordList): void {
    const strides1 = mills[4 * slot];
    const pattern1 = mills[4 * slot + 1];
    const strides2 = mills[4 * slot + 2];
    const pattern2 = mills[4 * slot + 3];
    const stride = strideOf(slot);
    const shift = shiftOf(slot);
    const pattern = patternOf(slot);
    const flip = inMill ? 0 : -1;
    let end = lifted.start;
    for (let at = positions.start, last = inMill && pattern1 === 0 ? 0 : positions.end; at < last; at += 2) {
      const word = scratch[at];
      const milled = (includes(word, strides1) & pattern1) | (includes(word, strides2) & pattern2);
      const moved = scratch[at + 1] & includes(word, stride) & pattern & (milled ^ flip);
      scratch[end] = word ^ stride;
      scratch[end + 1] = moved >>> shift;
      end = (end + (isAny(moved) << 1)) | 0;
    }
    lifted.end = end;
  }

  /** Puts a piece on the slot wherever it is empty, and adds those positions to the wins just found. */
  drop({ start, end }: WordList, slot: number): void {
    const stride = strideOf(slot);
    const shift = shiftOf(slot);
    const pattern = patternOf(slot);
    for (let at = start; at < end; at += 2) {
      const word = scratch[at];
      scratch[word | stride] |= (scratch[at + 1] & ~(includes(word, stride) & pattern)) << shift;
    }
  }

  /** As `lift` for every slot, but straight to the wins just found: it takes back placements. */
  liftAll({ start, end }: WordList, inMill: boolean): void {
    const flip = inMill ? 0 : -1;
    for (let at = start; at < end; at += 2) {
      const word = scratch[at];
      const bits = scratch[at + 1];
      let inner = 0;
      for (let slot = 0; slot < 5; slot++) {
        inner |= (bits & slotPatterns[slot] & (milledAt(word, slot) ^ flip)) >>> (1 << slot);
      }
      scratch[word] |= inner;
      for (let rest = word; rest !== 0; rest &= rest - 1) {
        scratch[word ^ (rest & -rest)] |= bits & (milledAt(word, 5 + lowest(rest)) ^ flip);
      }
    }
  }

  /** Keeps the positions in which the attacker has a mill. */
  keepMilled(positions: WordList): void {
    const { freeMillsEnd } = this;
    let end = positions.start;
    for (let at = end, last = positions.end; at < last; at += 2) {
      const word = scratch[at];
      let milled = 0;
      for (let mill = 0; mill < freeMillsEnd; mill += 2)
        milled |= includes(word, freeMills[mill]) & freeMills[mill + 1];
      milled &= scratch[at + 1];
      scratch[end] = word;
      scratch[end + 1] = milled;
      end = (end + (isAny(milled) << 1)) | 0;
    }
    positions.end = end;
  }

  /** The bits of a word that are among the wins whichever piece the attacker loses. The row starts at `start`. */
  despiteRemoval(wins: Int32Array, start: number, word: number): number {
    let loose = 0;
    let savedByLoose = 0;
    let savedByAny = 0;
    for (let rest = (word << 5) | 31; rest !== 0; rest &= rest - 1) {
      const slot = lowest(rest);
      const pattern = slotPatterns[slot];
      const milled = milledAt(word, slot);
      const saved = pattern & ~(wins[start + (word ^ strideOf(slot))] << shiftOf(slot));
      loose |= pattern & ~milled;
      savedByLoose |= saved & ~milled;
      savedByAny |= saved;
    }
    // An attacker with no piece on the board loses none.
    if (word === 0) savedByAny |= ~wins[start] & 1;
    return ~(savedByLoose | (savedByAny & ~loose));
  }
}
