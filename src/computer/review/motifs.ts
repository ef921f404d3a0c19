import { bit, count, has, mapSet, type PointSet, pointsOf, setOf } from '../../engine/bits.js';
import { millPoints } from '../../engine/board.js';
import { currentPosition, type Game, outcomeOf } from '../../engine/game.js';
import { fromOf, type Move, toOf } from '../../engine/move.js';
import { emptyPoints, legalMoves, positionAfter } from '../../engine/moves.js';
import { COLORS, type Color, materialOf, opposite, type Position, piecesOf } from '../../engine/position.js';
import { passed } from '../../engine/threats.js';
import type { Rules } from '../../engine/variant.js';
import type { Motif, Steps } from '../../model/review.js';

// Each of these compares two lines from one position, and finds what a side gets in the first that it lacks in the other.

export interface Finding {
  readonly motif: Motif;
  /** How many plies of the line show it. */
  readonly plies: number;
}

const CLEARLY_MORE_STEPS = 2;

export function findBlockade(line: Game, other: Game, side: Color): Finding | undefined {
  const outcome = outcomeOf(line);
  if (outcome?.rule !== 'blocked' || outcome.winner !== side || outcomeOf(other)?.winner === side) return undefined;
  const plies = line.moves.length;
  return { motif: { kind: 'blockade', points: line.positions[plies].own }, plies };
}

/** The first mill that comes sooner than its counterpart, if the side also ends up with more of them to the good. */
export function findGain(line: Game, other: Game, side: Color): Finding | undefined {
  const balance = (game: Game): number => millPlies(game, side).length - millPlies(game, opposite(side)).length;
  const winsOnlyHere = outcomeOf(line)?.winner === side && outcomeOf(other)?.winner !== side;
  return winsOnlyHere || balance(line) > balance(other) ? findMill(line, other, side) : undefined;
}

/** The first mill that comes sooner than its counterpart. */
export function findMill(line: Game, other: Game, side: Color): Finding | undefined {
  const [mills, others] = [millPlies(line, side), millPlies(other, side)];
  const ply = mills.find((at, index) => at < (others[index] ?? Number.POSITIVE_INFINITY));
  if (ply === undefined) return undefined;
  const { rules, moves, positions } = line;
  const [from, to] = [fromOf(moves[ply]), toOf(moves[ply])];
  const swingsBack = mills.includes(ply + 2) && fromOf(moves[ply + 2]) === to && toOf(moves[ply + 2]) === from;
  if (swingsBack) return { motif: { kind: 'runningMill', points: bit(from) | bit(to) }, plies: ply + 3 };

  // A mill at the first chance is not the fruit of a threat that the line shows.
  const threat = ply >= 2 ? threatIn(rules, positions[ply - 1], bit(to)) : undefined;
  return { motif: threat ?? { kind: 'mill', points: bit(to) }, plies: ply + 1 };
}

/** The other side ends up cramped, and with pieces newly shut in. */
export function findShutIn(line: Game, other: Game, side: Color): Finding | undefined {
  const { rules, positions } = line;
  const shutIn = (position: Position): PointSet => shutInPieces(rules, position, opposite(side));
  const atEnd = shutIn(currentPosition(line));
  const fresh = atEnd & ~shutIn(positions[0]);
  const plies = crampedPlies(line, other, side).find((ply) => (shutIn(positions[ply]) & fresh) !== 0);
  if (plies === undefined) return undefined;
  const points = shutIn(positions[plies]) & atEnd;
  return { motif: { kind: 'shutIn', points, steps: stepsIn(rules, positions[plies], side) }, plies };
}

export function findCramp(line: Game, other: Game, side: Color): Finding | undefined {
  const [plies] = crampedPlies(line, other, side);
  if (plies === undefined) return undefined;
  return { motif: { kind: 'cramped', points: 0, steps: stepsIn(line.rules, line.positions[plies], side) }, plies };
}

/**
 * Where in the line the side has more steps than its opponent, by clearly more than in the other line. Only a lead that
 * is there at the end counts, and only after the side's own moves, since each placing gives its maker steps.
 */
function crampedPlies(line: Game, other: Game, side: Color): number[] {
  const { rules, positions } = line;
  const lead = (game: Game, ply: number): number => {
    const { more, fewer } = stepsIn(rules, game.positions[Math.min(ply, game.moves.length)], side);
    return more - fewer;
  };
  const isCramped = (ply: number): boolean =>
    lead(line, ply) >= CLEARLY_MORE_STEPS && lead(line, ply) >= lead(other, ply) + CLEARLY_MORE_STEPS;
  const afterOwnMoves = [...positions.keys()].filter((ply) => ply > 0 && positions[ply].turn !== side);
  const isFlying = COLORS.some((color) => rules.flying && materialOf(currentPosition(line), color) <= 3);
  return !isFlying && afterOwnMoves.slice(-2).some(isCramped) ? afterOwnMoves.filter(isCramped) : [];
}

/** What keeps the side to move from stopping a mill, which is then closed at `closedAt`, if anything does. */
function threatIn(rules: Rules, position: Position, closedAt: PointSet): Motif | undefined {
  const allowsMill = (reply: Move): boolean => closingPoints(rules, positionAfter(rules, position, reply)) !== 0;
  if (!legalMoves(rules, position).every(allowsMill)) return undefined;
  const threats = closingPoints(rules, passed(position));
  if (count(threats) > 1) return { kind: 'doubleThreat', points: threats };
  return { kind: threats === 0 ? 'givesWay' : 'unstoppableMill', points: closedAt };
}

function closesMill({ board }: Rules, { own }: Position, move: Move): boolean {
  return has(millPoints(board, own & ~bit(fromOf(move))), toOf(move));
}

function closingPoints(rules: Rules, position: Position): PointSet {
  const closing = legalMoves(rules, position).filter((move) => closesMill(rules, position, move));
  return setOf(closing.map(toOf));
}

function millPlies({ rules, moves, positions }: Game, side: Color): number[] {
  return [...moves.keys()].filter(
    (ply) => positions[ply].turn === side && closesMill(rules, positions[ply], moves[ply]),
  );
}

function shutInPieces(rules: Rules, position: Position, color: Color): PointSet {
  const pieces = piecesOf(position, color);
  const empty = emptyPoints(rules, position);
  const { neighbours } = rules.board;
  // A piece that only its own side surrounds has not been shut in by anybody.
  return pieces & ~mapSet(neighbours, empty) & mapSet(neighbours, piecesOf(position, opposite(color)));
}

function stepsIn(rules: Rules, position: Position, side: Color): Steps {
  const empty = emptyPoints(rules, position);
  const [more, fewer] = [side, opposite(side)].map((color) =>
    pointsOf(piecesOf(position, color)).reduce((sum, point) => sum + count(rules.board.adjacent[point] & empty), 0),
  );
  return { more, fewer };
}
