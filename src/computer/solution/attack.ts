import { count, lowest, type PointSet } from '../../engine/bits.js';
import { removable } from '../../engine/moves.js';
import { makePosition, WHITE } from '../../engine/position.js';
import type { Rules } from '../../engine/variant.js';
import { Link } from './link.js';
import type { Row } from './row.js';
import type { Rows } from './rows.js';
import { afterRemoval, FEWEST_PIECES, type Stage } from './stage.js';
import { countMasks, WordList } from './words.js';

/** Takes back the attacker's moves into lost positions of a stage. What they came from is won, and in the same row. */
export class Attack {
  /** The wins found so far in the row in hand. Whoever takes them clears them. */
  readonly found: Int32Array;
  private readonly counts: Int32Array;
  private readonly flyingCounts = countMasks(FEWEST_PIECES, FEWEST_PIECES);
  private readonly lifted: WordList;
  private readonly flying: WordList;
  private readonly milled: WordList;
  private readonly unproven: WordList;
  private readonly link: Link;

  /** `places` says whether the moves are placements. */
  constructor(
    private readonly rules: Rules,
    rows: Rows,
    private readonly row: Row,
    private readonly stage: Stage,
    private readonly places: boolean,
  ) {
    const size = rows.wordsInRow(stage.pieces);
    this.found = new Int32Array(size);
    this.counts = attackerCounts(rules, stage);
    this.lifted = new WordList(size);
    this.flying = new WordList(size);
    this.milled = new WordList(size);
    this.unproven = new WordList(size);
    this.link = new Link(rows, row);
  }

  /** Finds the wins by a move that closes no mill. */
  moveInto(losses: WordList): void {
    this.takeBack(losses, false);
  }

  /** Finds the wins by a mill, from the losses of the stage with a defender fewer. */
  removeInto(losses: Int32Array): void {
    const { row, milled, unproven, link, counts } = this;
    const size = this.found.length;
    milled.length = 0;
    for (let word = 0; word < size; word++) {
      const possible = counts[count(word)];
      if (possible !== 0) milled.add(word, possible & row.anyMill(word));
    }
    if (afterRemoval(this.stage)) {
      unproven.words.set(milled.words.subarray(0, milled.length));
      unproven.bits.set(milled.bits.subarray(0, milled.length));
      unproven.length = milled.length;
      const victims = removable(this.rules, makePosition(WHITE, 0, row.defender, 0, 0));
      for (let rest = victims; rest !== 0; rest &= rest - 1) {
        link.aim(row.defender ^ (rest & -rest));
        link.keep(unproven, losses, link.row * 2 * size, -1);
      }
      milled.subtract(unproven);
    }
    this.takeBack(milled, true);
  }

  private takeBack(positions: WordList, closedMill: boolean): void {
    const { row, lifted, flying, found, flyingCounts } = this;
    const { board } = this.rules;
    flying.length = 0;
    if (this.rules.flying && !this.places) {
      const { words, bits, length } = positions;
      for (let at = 0; at < length; at++) flying.add(words[at], bits[at] & flyingCounts[count(words[at])]);
    }
    for (let slot = 0; slot < row.slotCount; slot++) {
      const point = row.points[slot];
      row.lift(positions, slot, closedMill, lifted);
      if (this.places) for (let at = 0; at < lifted.length; at++) found[lifted.words[at]] |= lifted.bits[at];
      else this.dropLifted(board.adjacent[point]);
      if (flying.length === 0) continue;
      row.lift(flying, slot, closedMill, lifted);
      this.dropLifted(board.all ^ (1 << point));
    }
  }

  private dropLifted(origins: PointSet): void {
    const { row, lifted, found } = this;
    if (lifted.length === 0) return;
    for (let rest = origins & ~row.defender; rest !== 0; rest &= rest - 1) {
      row.drop(lifted, row.slots[lowest(rest)], found);
    }
  }
}

/** Masks for the numbers of pieces that the attacker can have on the board. */
export function attackerCounts(rules: Rules, { attackerHand }: Stage): Int32Array {
  return countMasks(FEWEST_PIECES - attackerHand, rules.pieces - attackerHand);
}
