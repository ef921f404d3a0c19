import { lowest } from '../../engine/bits.js';
import type { Rules } from '../../engine/variant.js';
import { Attack, attackerCounts } from './attack.js';
import { Defence } from './defence.js';
import { addToRow, isEmpty, listCounts, listOpen, listRow, mergeFound, moveFound } from './lists.js';
import { CLOCK, firmStarts, type Memory } from './memory.js';
import { Row } from './row.js';
import { INNER_SLOTS, type Rows } from './rows.js';
import { POSITIONS } from './scratch.js';
import type { Stage } from './stage.js';
import { isAny, patternOf, shiftOf } from './words.js';

/** In the first sweeps nearly every word changes, and keeping track would cost more than it saves. */
const FULL_SWEEPS = 4;
const NOT_YET = 2 ** 31 - 1;

/** What one thread does to the rows of a stage. */
export class Passes {
  private readonly keys: Int32Array;
  private readonly size: number;
  private readonly counts: Int32Array;
  private readonly firmStarts: Int32Array;
  private readonly row: Row;
  private readonly attack: Attack;
  private readonly defence: Defence;
  /** A bit for each word of the row in hand. */
  private readonly marks: Int32Array;

  /** `placed` says whether the attacker reaches the stage by a placement. */
  constructor(
    rules: Rules,
    private readonly rows: Rows,
    private readonly memory: Memory,
    stage: Stage,
    placed: boolean,
  ) {
    this.keys = rows.keysOf(stage.pieces);
    this.size = rows.wordsInRow(stage.pieces);
    this.counts = attackerCounts(rules, stage);
    this.firmStarts = firmStarts(rules, rows, stage.pieces);
    this.row = new Row(rules.board, rows);
    this.attack = new Attack(rules, rows, this.row, stage, placed);
    this.defence = new Defence(rules, rows, this.row, stage);
    this.marks = new Int32Array(this.size / 32);
  }

  /** Writes a row of the wins one ply before the stage. `wins` may be the plane of `losses`. */
  findWins(index: number, losses: Int32Array, lossesAfterRemoval: Int32Array, wins: Int32Array): void {
    const { attack, size } = this;
    const start = index * size;
    this.row.select(this.rows.shapeOf(this.keys[index]));
    listRow(POSITIONS, losses, start, size);
    attack.moveInto(POSITIONS);
    attack.removeInto(lossesAfterRemoval);
    moveFound(wins, start, size);
    if (this.hasMill(index)) this.findFirmWins(index, wins);
  }

  /** Writes a row of a placing stage, from the wins one ply later. */
  findLosses(index: number, wins: Int32Array, losses: Int32Array): void {
    const { size, counts } = this;
    const start = index * size;
    const defender = this.rows.shapeOf(this.keys[index]);
    this.row.select(defender);
    this.defence.select(defender);
    listCounts(POSITIONS, counts, size);
    this.defence.keepLost(POSITIONS, wins, this.memory.firmWins);
    losses.fill(0, start, start + size);
    addToRow(POSITIONS, losses, start);
  }

  /** Adds to a row of a sliding stage whatever follows from the changes since its last visit. True if its wins grew. */
  revisit(index: number, sweep: number, losses: Int32Array, wins: Int32Array): boolean {
    const start = index * this.size;
    if (!this.markStale(index, sweep)) return false;
    listOpen(POSITIONS, this.counts, this.marks, losses, start);
    this.defence.keepLost(POSITIONS, wins, this.memory.firmWins);
    if (isEmpty(POSITIONS)) return false;
    addToRow(POSITIONS, losses, start);
    this.attack.moveInto(POSITIONS);
    if (!mergeFound(wins, start, this.marks)) return false;
    if (this.hasMill(index)) this.updateFirmWins(index, wins);
    this.announce(index, sweep);
    return true;
  }

  private hasMill(index: number): boolean {
    return this.firmStarts[index + 1] > this.firmStarts[index];
  }

  /** Selects the row, and marks its words that read a changed one. False if there is nothing to do. */
  private markStale(index: number, sweep: number): boolean {
    const { defence, marks } = this;
    const { changed, changedAt, visitedAt, counters } = this.memory;
    const defender = this.rows.shapeOf(this.keys[index]);
    const lastVisit = visitedAt[index];
    visitedAt[index] = Atomics.add(counters, CLOCK, 1);
    defence.select(defender);
    if (sweep < FULL_SWEEPS) {
      this.row.select(defender);
      marks.fill(-1);
      return true;
    }
    marks.fill(0);
    let stale = false;
    for (let at = 0; at < defence.moveCount; at++) {
      const link = defence.links[at];
      for (let parity = 0; parity < 2; parity++) {
        if (Atomics.load(changedAt[parity], link.row) <= lastVisit) continue;
        if (!stale) this.row.select(defender);
        stale = true;
        link.markReaders(changed[parity], link.row * marks.length, marks.length, marks);
      }
    }
    return stale;
  }

  private findFirmWins(index: number, wins: Int32Array): void {
    const { row, size } = this;
    const { firmWins } = this.memory;
    const firmStart = this.firmStarts[index];
    for (let word = 0; word < size; word++) firmWins[firmStart + word] = row.despiteRemoval(wins, index * size, word);
  }

  /** A changed word matters to itself, and to those with one more piece. Marks those of them that change too. */
  private updateFirmWins(index: number, wins: Int32Array): void {
    const { marks, row } = this;
    const { firmWins } = this.memory;
    const firmStart = this.firmStarts[index];
    // Downwards, so that a new mark is not taken for a changed win.
    for (let at = marks.length - 1; at >= 0; at--) {
      let stale = marks[at];
      for (let slot = 0; slot < INNER_SLOTS; slot++) stale |= (marks[at] << shiftOf(slot)) & patternOf(slot);
      for (let rest = at; rest !== 0; rest &= rest - 1) stale |= marks[at ^ (rest & -rest)];
      for (; stale !== 0; stale &= stale - 1) {
        const word = (at << 5) | lowest(stale);
        const firm = row.despiteRemoval(wins, index * this.size, word);
        marks[at] |= isAny(firm ^ firmWins[firmStart + word]) << word;
        firmWins[firmStart + word] = firm;
      }
    }
  }

  /** Every row is visited in every sweep, so changes have all been seen by the time that their place is used again. */
  private announce(index: number, sweep: number): void {
    const { changed, changedAt, counters } = this.memory;
    changed[sweep & 1].set(this.marks, index * this.marks.length);
    // A visit that starts between the tick and its storing must see the change now, as it will seem old later.
    Atomics.store(changedAt[sweep & 1], index, NOT_YET);
    Atomics.store(changedAt[sweep & 1], index, Atomics.add(counters, CLOCK, 1));
  }
}
