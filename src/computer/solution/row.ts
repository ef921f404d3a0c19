import { bit, lowest, NO_POINT, type PointSet } from '../../engine/bits.js';
import type { Board } from '../../engine/board.js';
import type { Rows } from './rows.js';
import { includes, isAny, patternOf, shiftOf, strideOf, type WordList } from './words.js';

/** The row in hand, and what the attacker's pieces can do within it, to 32 positions at a time. */
export class Row {
  defender: PointSet = 0;
  slotCount = 0;
  /** The point of each slot, and the slot of each free point. */
  readonly points = new Int32Array(NO_POINT);
  readonly slots = new Int32Array(NO_POINT);
  /** For each slot, the two mills through it: the strides that a word needs, and then the bits that have the mill. */
  private readonly mills = new Int32Array(4 * NO_POINT);

  constructor(
    private readonly board: Board,
    private readonly rows: Rows,
  ) {
    if (board.partners.length > 4) throw new RangeError('The solver allows two mills through a point at most.');
  }

  select(defender: PointSet): void {
    const { points, slots, mills } = this;
    this.defender = defender;
    this.slotCount = 0;
    for (const point of this.rows.order) {
      if (defender & bit(point)) continue;
      slots[point] = this.slotCount;
      points[this.slotCount++] = point;
    }
    mills.fill(0);
    for (const mill of this.board.mills) {
      if (mill & defender) continue;
      let strides = 0;
      let pattern = -1;
      for (let rest = mill; rest !== 0; rest &= rest - 1) {
        strides |= strideOf(slots[lowest(rest)]);
        pattern &= patternOf(slots[lowest(rest)]);
      }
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
    const { words, bits, length } = positions;
    const { words: liftedWords, bits: liftedBits } = lifted;
    const { mills } = this;
    const strides1 = mills[4 * slot];
    const pattern1 = mills[4 * slot + 1];
    const strides2 = mills[4 * slot + 2];
    const pattern2 = mills[4 * slot + 3];
    const stride = strideOf(slot);
    const shift = shiftOf(slot);
    const pattern = patternOf(slot);
    const flip = inMill ? 0 : -1;
    let kept = 0;
    for (let at = inMill && pattern1 === 0 ? length : 0; at < length; at++) {
      const word = words[at];
      const milled = (includes(word, strides1) & pattern1) | (includes(word, strides2) & pattern2);
      const moved = bits[at] & includes(word, stride) & pattern & (milled ^ flip);
      liftedWords[kept] = word ^ stride;
      liftedBits[kept] = moved >>> shift;
      kept += isAny(moved);
    }
    lifted.length = kept;
  }

  /** Puts a piece on the slot wherever it is empty, and adds the positions to a whole row. */
  drop(positions: WordList, slot: number, into: Int32Array): void {
    const { words, bits, length } = positions;
    const stride = strideOf(slot);
    const shift = shiftOf(slot);
    const pattern = patternOf(slot);
    for (let at = 0; at < length; at++) {
      const word = words[at];
      into[word | stride] |= (bits[at] & ~(includes(word, stride) & pattern)) << shift;
    }
  }

  /** The bits of a word in which the attacker has a mill. */
  anyMill(word: number): number {
    const { mills } = this;
    let milled = 0;
    for (let at = 0; at < 4 * this.slotCount; at += 2) milled |= includes(word, mills[at]) & mills[at + 1];
    return milled;
  }

  /** The bits of a word that are among the wins whichever piece the attacker loses. The row starts at `start`. */
  despiteRemoval(wins: Int32Array, start: number, word: number): number {
    const { mills } = this;
    let loose = 0;
    let savedByLoose = 0;
    let savedByAny = 0;
    for (let rest = (word << 5) | 31; rest !== 0; rest &= rest - 1) {
      const slot = lowest(rest);
      const at = 4 * slot;
      const pattern = patternOf(slot);
      const milled = (includes(word, mills[at]) & mills[at + 1]) | (includes(word, mills[at + 2]) & mills[at + 3]);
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
