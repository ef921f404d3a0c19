import { bit, NO_POINT } from '../../engine/bits.js';
import { millPoints } from '../../engine/board.js';
import { fromOf, type Move, takes, toOf } from '../../engine/move.js';
import { advance, generateMoves, MAX_MOVES } from '../../engine/moves.js';
import { makePosition, type Position, WHITE } from '../../engine/position.js';
import type { Rules } from '../../engine/variant.js';
import type { Coverage } from './coverage.js';
import { indexOf, type Layout, setOut } from './layout.js';
import { pack } from './packing.js';
import { DRAWN, isLoss, isWin } from './probe.js';
import { byteOf, type Plan, resultOf, Tablebase } from './tablebase.js';

/** A table being solved. Until shown otherwise a position is drawn, and a win may still be shortened. */
interface Work {
  readonly rules: Rules;
  /** Holds everything that a placement or a removal leads to. */
  readonly tablebase: Tablebase;
  readonly layout: Layout;
  /** A `Buffer`, for its fast `indexOf`. */
  readonly bytes: Buffer;
  readonly position: Position;
  longest: number;
}

/** Marks a position one of whose moves has just been found to lose. */
const SUSPECT = 255;

const moves = new Uint16Array(MAX_MOVES);
const next = makePosition(WHITE, 0, 0, 0, 0);

export function buildTables(coverage: Coverage): Tablebase {
  const tablebase = new Tablebase(coverage);
  const { plans } = tablebase;
  for (const plan of plans) {
    if (tablebase.has(plan)) continue;
    const group = plans.filter((other) => other === plan || slidesInto(plan, other));
    const works = group.map((member) => startWork(tablebase, member));
    if (plan.material.ownHand === 0) spreadResults(works);
    for (const [at, member] of group.entries()) tablebase.add(member, pack(works[at].bytes));
  }
  return tablebase;
}

/** A slide only passes the turn, so four against three and three against four are solved together. */
function slidesInto({ material: from }: Plan, { material: to }: Plan): boolean {
  return from.ownHand === 0 && to.ownHand === 0 && from.own === to.foe && from.foe === to.own;
}

function changesMaterial(move: Move): boolean {
  return fromOf(move) === NO_POINT || takes(move);
}

function record(work: Work, index: number, result: number): void {
  if (byteOf(result) >= SUSPECT) throw new RangeError(`An ending of ${result} plies does not fit the tables.`);
  work.bytes[index] = byteOf(result);
  work.longest = Math.max(work.longest, result);
}

function startWork(tablebase: Tablebase, { material, layout }: Plan): Work {
  const position = makePosition(WHITE, 0, 0, material.ownHand, material.foeHand);
  const work = { rules: tablebase.rules, tablebase, layout, bytes: Buffer.alloc(layout.size), position, longest: 0 };
  for (let index = 0; index < layout.size; index++) {
    if (!setOut(layout, index, position)) continue;
    const result = resultWithoutSlides(work);
    if (result !== DRAWN) record(work, index, result);
  }
  return work;
}

/** The result if every plain slide drew. */
function resultWithoutSlides({ rules, tablebase, position }: Work): number {
  const end = generateMoves(rules, position, moves, 0);
  let quickestWin = SUSPECT;
  let slowestLoss = 0;
  let canDraw = false;
  for (let at = 0; at < end && quickestWin > 1; at++) {
    let reply = DRAWN;
    if (changesMaterial(moves[at])) {
      advance(rules, position, moves[at], next);
      reply = tablebase.probe(next);
    }
    if (reply === DRAWN) canDraw = true;
    else if (isLoss(reply)) quickestWin = Math.min(quickestWin, reply + 1);
    else slowestLoss = Math.max(slowestLoss, reply + 1);
  }
  if (quickestWin !== SUSPECT) return quickestWin;
  return canDraw ? DRAWN : slowestLoss;
}

/** Works back from the end, a ply at a time. When a ply's turn comes, every result that short is final. */
function spreadResults(works: readonly Work[]): void {
  for (let plies = 0; works.some(({ longest }) => plies <= longest); plies++) {
    works.forEach((later, at) => {
      const earlier = works[works.length - 1 - at];
      forEachHolding(later, byteOf(plies), () => markPredecessors(later.position, earlier, plies));
      if (isLoss(plies)) return;
      forEachHolding(earlier, SUSPECT, (index) => record(earlier, index, lossOrDraw(earlier, later, plies)));
    });
  }
}

function forEachHolding({ layout, bytes, position }: Work, byte: number, visit: (index: number) => void): void {
  for (let index = bytes.indexOf(byte); index >= 0; index = bytes.indexOf(byte, index + 1)) {
    setOut(layout, index, position);
    visit(index);
  }
}

/** A slide can be played backwards, so the last mover's own moves lead to the positions before this one. */
function markPredecessors(position: Position, earlier: Work, plies: number): void {
  const { rules, layout, bytes, position: turnedBack } = earlier;
  const { own: waiter, foe: mover } = position;
  turnedBack.own = mover;
  turnedBack.foe = waiter;
  // A slide that ended in a mill took a piece, so it came from another table.
  const settled = rules.firstMillWins ? 0 : millPoints(rules.board, mover);
  const end = generateMoves(rules, turnedBack, moves, 0);
  for (let at = 0; at < end; at++) {
    const piece = bit(fromOf(moves[at]));
    if ((piece & settled) !== 0) continue;
    const index = indexOf(layout, mover ^ piece ^ bit(toOf(moves[at])), waiter);
    const known = resultOf(bytes[index]);
    if (isWin(plies)) {
      if (known === DRAWN) bytes[index] = SUSPECT;
    } else if (known === DRAWN || known > plies + 1) record(earlier, index, plies + 1);
  }
}

/** Lost once every move loses. Wins of more than `plies` in the other table are not final, so they do not count yet. */
function lossOrDraw({ rules, tablebase, position }: Work, later: Work, plies: number): number {
  const end = generateMoves(rules, position, moves, 0);
  let slowest = 0;
  for (let at = 0; at < end; at++) {
    advance(rules, position, moves[at], next);
    const leaves = changesMaterial(moves[at]);
    const reply = leaves ? tablebase.probe(next) : resultOf(later.bytes[indexOf(later.layout, next.own, next.foe)]);
    if (!isWin(reply) || (!leaves && reply > plies)) return DRAWN;
    slowest = Math.max(slowest, reply);
  }
  return slowest + 1;
}
