import { lowest, type PointSet } from '../../engine/bits.js';
import { removable } from '../../engine/moves.js';
import { makePosition, WHITE } from '../../engine/position.js';
import type { Rules } from '../../engine/variant.js';
import { Link } from './link.js';
import { copy, isEmpty, listCounts, selectCounts, subtract } from './lists.js';
import type { Row } from './row.js';
import type { Rows } from './rows.js';
import { FLYING, LIFTED, MILLED, UNPROVEN, type WordList } from './scratch.js';
import { afterRemoval, FEWEST_PIECES, type Stage } from './stage.js';
import { countMasks } from './words.js';

/** Takes back the attacker's moves into lost positions of a stage. What they came from is won, and in the same row. */
export class Attack {
  private readonly size: number;
  private readonly counts: Int32Array;
  private readonly flyingCounts = countMasks(FEWEST_PIECES, FEWEST_PIECES);
  private readonly link: Link;

  /** `places` says whether the moves are placements. */
  constructor(
    private readonly rules: Rules,
    rows: Rows,
    private readonly row: Row,
    private readonly stage: Stage,
    private readonly places: boolean,
  ) {
    this.size = rows.wordsInRow(stage.pieces);
    this.counts = attackerCounts(rules, stage);
    this.link = new Link(rows, row);
  }

  /** Finds the wins by a move that closes no mill. */
  moveInto(losses: WordList): void {
    this.takeBack(losses, false);
  }

  /** Finds the wins by a mill, from the losses of the stage with a defender fewer. */
  removeInto(losses: Int32Array): void {
    const { row, link, size } = this;
    listCounts(MILLED, this.counts, size);
    row.keepMilled(MILLED);
    if (afterRemoval(this.stage)) {
      copy(UNPROVEN, MILLED);
      const victims = removable(this.rules, makePosition(WHITE, 0, row.defender, 0, 0));
      for (let rest = victims; rest !== 0; rest &= rest - 1) {
        link.aim(row.defender ^ (rest & -rest));
        link.keep(UNPROVEN, losses, link.row * 2 * size, -1);
      }
      subtract(MILLED, UNPROVEN);
    }
    this.takeBack(MILLED, true);
  }

  private takeBack(positions: WordList, closedMill: boolean): void {
    if (this.places) this.row.liftAll(positions, closedMill);
    else this.takeBackSlides(positions, closedMill);
  }

  private takeBackSlides(positions: WordList, closedMill: boolean): void {
    const { row } = this;
    const { board, flying: flies } = this.rules;
    if (flies) selectCounts(FLYING, this.flyingCounts, positions);
    for (let slot = 0; slot < row.slotCount; slot++) {
      const point = row.points[slot];
      row.lift(positions, slot, closedMill, LIFTED);
      this.dropLifted(board.adjacent[point]);
      if (!flies || isEmpty(FLYING)) continue;
      row.lift(FLYING, slot, closedMill, LIFTED);
      this.dropLifted(board.all ^ (1 << point));
    }
  }

  private dropLifted(origins: PointSet): void {
    const { row } = this;
    if (isEmpty(LIFTED)) return;
    for (let rest = origins & ~row.defender; rest !== 0; rest &= rest - 1) row.drop(LIFTED, row.slots[lowest(rest)]);
  }
}

/** Masks for the numbers of pieces that the attacker can have on the board. */
export function attackerCounts(rules: Rules, { attackerHand }: Stage): Int32Array {
  return countMasks(FEWEST_PIECES - attackerHand, rules.pieces - attackerHand);
}
