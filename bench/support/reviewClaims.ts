import { bestOf, DRAWN, LOST, type Value, type Values, WON } from '../../src/computer/values.js';
import {
  type Color,
  currentPosition,
  emptyPoints,
  fromOf,
  type Game,
  gameAt,
  has,
  legalMoves,
  type Move,
  opposite,
  outcomeOf,
  piecesOf,
  pointsOf,
  takes,
  toOf,
  withMove,
} from '../../src/engine/index.js';
import type { Line, Moment, Motif } from '../../src/model/review.js';

// What a review says, checked by the solution and the referee alone.

/** Longer wins are checked for their result only. */
const LONGEST_WIN_PLAYED_OUT = 3;

function movesOf(game: Game): Move[] {
  return outcomeOf(game) ? [] : legalMoves(game.rules, currentPosition(game));
}

/** To the side that makes the move. One that draws by rule, or lets a lost side's reply do so, is a draw. */
export function trueValue(game: Game, move: Move, solution: Values): Value {
  const next = withMove(game, move);
  const outcome = outcomeOf(next);
  if (outcome) return outcome.winner === null ? DRAWN : WON;
  const value = solution.valueOf(currentPosition(next));
  if (value === undefined) throw new Error('The solution is missing or damaged: run merels solve.');
  const escapes = value === LOST && movesOf(next).some((reply) => outcomeOf(withMove(next, reply))?.winner === null);
  return escapes ? DRAWN : ((0 - value) as Value);
}

function trueBest(game: Game, solution: Values): { value: Value; moves: Move[] } {
  return bestOf(new Map(movesOf(game).map((move) => [move, trueValue(game, move, solution)])));
}

/** The last ply of a decisive game at which its loser was not lost. */
export function losingPly(game: Game, solution: Values): number {
  let ply = game.moves.length - 2;
  while (ply >= 0 && trueBest(gameAt(game, ply), solution).value === LOST) ply -= 2;
  return ply;
}

/** Whether the moment is what it calls itself, and its better move is better. */
export function isBorneOut(game: Game, { ply, kind, better }: Moment, solution: Values): boolean {
  const before = gameAt(game, ply);
  const [played, instead] = [game.moves[ply], better.moves[0]].map((move) => trueValue(before, move, solution));
  if ((kind === 'losing' || kind === 'perhapsLosing') && ply !== losingPly(game, solution)) return false;
  return instead > played && (kind !== 'missedWin' || instead === WON);
}

/** Whether no move after the first, in the line that holds the reason, changes the result. */
export function isSoundLine(game: Game, { ply, played, better }: Moment, solution: Values): boolean {
  const { moves } = better.motif ? better : played;
  return moves.slice(1).every((move, index) => {
    const before = moves.slice(0, index + 1).reduce(withMove, gameAt(game, ply));
    return trueValue(before, move, solution) === trueBest(before, solution).value;
  });
}

/** The names of those of a moment's plain statements that are false. What it calls probable is not among them. */
export function falseClaims(game: Game, moment: Moment, solution: Values): string[] {
  const before = gameAt(game, moment.ply);
  const player = currentPosition(before).turn;
  const { onlyWayTo, played, better } = moment;
  const best = trueBest(before, solution);
  const holds = {
    kind: !moment.isProven || isBorneOut(game, moment, solution),
    onlyMove:
      !onlyWayTo ||
      (String(best.moves) === String(better.moves[0]) && best.value === (onlyWayTo === 'win' ? WON : DRAWN)),
    playedLine: played.moves[0] === game.moves[moment.ply] && isTrueLine(before, played, opposite(player), solution),
    betterLine: isTrueLine(before, better, player, solution),
  };
  return Object.entries(holds).flatMap(([name, isTrue]) => (isTrue ? [] : name));
}

function isTrueLine(before: Game, { moves, motif, winsIn }: Line, side: Color, solution: Values): boolean {
  let end = before;
  for (const move of moves) {
    if (!movesOf(end).includes(move)) return false;
    end = withMove(end, move);
  }
  if (motif && !isTrueMotif(end, motif, side)) return false;
  if (winsIn === undefined) return true;
  const isMover = side === currentPosition(before).turn;
  if (trueValue(before, moves[0], solution) !== (isMover ? WON : LOST)) return false;
  return winsIn > LONGEST_WIN_PLAYED_OUT || forcesWin(withMove(before, moves[0]), side, 2 * winsIn - (isMover ? 2 : 1));
}

export function forcesWin(game: Game, winner: Color, plies: number): boolean {
  const outcome = outcomeOf(game);
  if (outcome || plies === 0) return outcome?.winner === winner;
  const wins = (move: Move): boolean => forcesWin(withMove(game, move), winner, plies - 1);
  return currentPosition(game).turn === winner ? movesOf(game).some(wins) : movesOf(game).every(wins);
}

function closesMill(game: Game, move: Move): boolean {
  return takes(move) || outcomeOf(withMove(game, move))?.rule === 'firstMill';
}

/** `end` is the game with the line played. */
export function isTrueMotif(end: Game, { kind, points, steps }: Motif, side: Color): boolean {
  const { rules, moves } = end;
  const position = currentPosition(end);
  const last = moves[moves.length - 1];
  if (kind === 'blockade') return outcomeOf(end)?.rule === 'blocked' && position.turn !== side;
  if (kind === 'cramped' || kind === 'shutIn') {
    const free = pointsOf(emptyPoints(rules, position));
    const [more, fewer] = [side, opposite(side)].map(
      (color) => free.flatMap((point) => pointsOf(rules.board.adjacent[point] & piecesOf(position, color))).length,
    );
    if (more <= fewer || steps?.more !== more || steps.fewer !== fewer) return false;
    const isShut = (point: number): boolean => (rules.board.adjacent[point] & emptyPoints(rules, position)) === 0;
    return pointsOf(points).every((point) => has(piecesOf(position, opposite(side)), point) && isShut(point));
  }
  if (position.turn === side || !closesMill(gameAt(end, moves.length - 1), last)) return false;
  if (kind === 'mill') return has(points, toOf(last));
  if (kind === 'runningMill') {
    const earlier = moves[moves.length - 3];
    return takes(earlier) && fromOf(earlier) === toOf(last) && toOf(earlier) === fromOf(last);
  }
  const threatened = gameAt(end, moves.length - 2);
  const afterReplies = movesOf(threatened).map((reply) => withMove(threatened, reply));
  const millsAfter = afterReplies.map((game) =>
    legalMoves(rules, currentPosition(game)).filter((move) => closesMill(game, move)),
  );
  return millsAfter.every((mills) => mills.length > 0) && (kind !== 'doubleThreat' || pointsOf(points).length > 1);
}
