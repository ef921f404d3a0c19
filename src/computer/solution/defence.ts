import { bit, has, type PointSet } from '../../engine/bits.js';
import { millPoints } from '../../engine/board.js';
import { fromOf, toOf } from '../../engine/move.js';
import { generateMoves, MAX_MOVES } from '../../engine/moves.js';
import { makePosition, type Position, WHITE } from '../../engine/position.js';
import type { Rules } from '../../engine/variant.js';
import { Link } from './link.js';
import { isEmpty } from './lists.js';
import { firmStarts } from './memory.js';
import type { Row } from './row.js';
import type { Rows } from './rows.js';
import type { WordList } from './scratch.js';
import { afterRound, type Stage } from './stage.js';

/** The defender's moves from one row of a stage. A position is lost if each of them leads to a win, or is blocked. */
export class Defence {
  /** One for each move. The first `closing` of them close a mill. */
  readonly links: Link[];
  moveCount = 0;
  private closing = 0;
  private readonly moves = new Uint16Array(MAX_MOVES);
  private readonly position: Position;
  private readonly targetSize: number;
  private readonly firmStarts: Int32Array;

  constructor(
    private readonly rules: Rules,
    rows: Rows,
    row: Row,
    stage: Stage,
  ) {
    const { pieces } = afterRound(stage);
    this.links = Array.from(this.moves, () => new Link(rows, row));
    this.position = makePosition(WHITE, 0, 0, stage.hand, 0);
    this.targetSize = rows.wordsInRow(pieces);
    this.firmStarts = firmStarts(rules, rows, pieces);
  }

  /** Lists the moves that these pieces have on an otherwise empty board. */
  select(defender: PointSet): void {
    const { rules, moves, links } = this;
    this.position.own = defender;
    this.moveCount = generateMoves(rules, this.position, moves, 0);
    this.closing = 0;
    let last = this.moveCount;
    for (let at = 0; at < this.moveCount; at++) {
      const to = toOf(moves[at]);
      const moved = defender ^ bit(fromOf(moves[at])) ^ bit(to);
      // Mills go first: they save the most positions, which the other moves then skip.
      links[has(millPoints(rules.board, moved), to) ? this.closing++ : --last].aim(moved);
    }
  }

  keepLost(positions: WordList, wins: Int32Array, firmWins: Int32Array): void {
    for (let at = 0; at < this.moveCount && !isEmpty(positions); at++) {
      const link = this.links[at];
      if (at < this.closing) link.keep(positions, firmWins, this.firmStarts[link.row], 0);
      else link.keep(positions, wins, link.row * this.targetSize, 0);
    }
  }
}
