import type { Board } from '../../engine/board.js';
import { currentPosition, type Game, outcomeOf, withMove } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { legalMoves, positionAfter } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import type { Rules } from '../../engine/variant.js';
import { type AnyGame, hasLiveClock } from '../../model/anyGame.js';
import { policyOf, type SeatedGame } from '../../model/game.js';
import { COMPUTER } from '../../model/players.js';
import { isRevealed, type PuzzleAttempt } from '../../model/puzzle.js';
import { makeStart } from '../../model/start.js';
import type { Actor, PlayContext } from '../context.js';
import { readable, readableGames } from '../damage.js';
import { refuse } from '../problem.js';
import { refuseFor } from '../tournaments/problem.js';
import { Patterns } from './patterns.js';
import { dayOf } from './streak.js';

/** How many plies before and after a game's position are withheld with it. */
const REACH = 2;
/** Before this ply of a usual start, positions are so few that every game passes through them. */
const FIRST_WITHHELD_PLY = 3;

/** Why the computer's opinion may not be had. */
export type Objection = 'liveGameGoing' | 'tournamentGameGoing' | 'positionWithheld' | 'puzzleOpen';

/** Why the computer may not speak of these positions: it would help the actor in a game or a puzzle, in any scope. */
export function objectionTo(
  play: PlayContext,
  actor: Actor,
  board: Board,
  positions: readonly Position[],
): Objection | undefined {
  return objectionOfGames(play, actor, board, positions) ?? objectionOfPuzzles(play, actor, board, positions);
}

/** Refuses if there is an objection. Call it before the computer plays, hints or analyses. */
export function requireFairHelp(play: PlayContext, actor: Actor, board: Board, positions: readonly Position[]): void {
  sustain(objectionTo(play, actor, board, positions));
}

/** As `requireFairHelp`, for the help that a puzzle gives with itself. */
export function requireFairToOpponents(
  play: PlayContext,
  actor: Actor,
  board: Board,
  positions: readonly Position[],
): void {
  sustain(objectionOfGames(play, actor, board, positions));
}

/** Refuses while the actor may have no help on this board at all. */
export function requireNoLiveGame(play: PlayContext, actor: Actor, board: Board): void {
  sustain(liveObjection(gamesAgainstPeople(play, actor, board), board));
}

function sustain(objection: Objection | undefined): void {
  if (objection === 'tournamentGameGoing') refuseFor('gameGoing');
  if (objection) refuse(objection);
}

/** Boards that differ only in their diagonals count as one. */
function onBoard<Played extends Game>(games: readonly Played[], board: Board): Played[] {
  return games.filter(({ rules }) => rules.board.all === board.all);
}

function gamesAgainstPeople(play: PlayContext, actor: Actor, board: Board): SeatedGame[] {
  return onBoard(readableGames(play, play.store.games.runningAgainstPeople(actor.userId)), board);
}

function liveObjection(games: readonly SeatedGame[], board: Board): Objection | undefined {
  const live = games.find((game) => stopsComputer(game, board));
  return live && (live.rated ? 'liveGameGoing' : 'tournamentGameGoing');
}

function objectionOfGames(
  play: PlayContext,
  actor: Actor,
  board: Board,
  positions: readonly Position[],
): Objection | undefined {
  const games = gamesAgainstPeople(play, actor, board);
  const live = liveObjection(games, board);
  if (live || games.length === 0) return live;
  const asked = new Patterns(board, positions);
  return games.some((game) => withholdsAny(game, recentPositions(game), asked)) ? 'positionWithheld' : undefined;
}

/** Those that are open, and today's if it was put away, since that goes on where it was left. */
function unfinishedPuzzles({ store, time }: PlayContext, { userId }: Actor): PuzzleAttempt[] {
  const { dailyAttemptId } = store.players.get(userId);
  const ids = new Set([
    ...store.puzzleAttempts.openAnywhere(userId),
    ...(dailyAttemptId === null ? [] : [dailyAttemptId]),
  ]);
  return readable(store.puzzleAttempts, [...ids]).filter(
    (attempt) => attempt.result === null || (!isRevealed(attempt) && attempt.puzzle.day === dayOf(time.wall())),
  );
}

function objectionOfPuzzles(
  play: PlayContext,
  actor: Actor,
  board: Board,
  positions: readonly Position[],
): Objection | undefined {
  const attempts = onBoard(unfinishedPuzzles(play, actor), board);
  if (attempts.length === 0) return undefined;
  const asked = new Patterns(board, positions);
  return attempts.some((attempt) => withholdsAny(attempt, attempt.positions, asked)) ? 'puzzleOpen' : undefined;
}

/** Whether its players get nothing from the computer on this board while it runs. */
export function stopsComputer(game: SeatedGame, board: Board): boolean {
  // A knockout's tie-breaks are unrated, and decide the most.
  const hasStakes = game.rated || !policyOf(game).isCasual;
  return hasStakes && hasLiveClock(game) && game.rules.board.all === board.all;
}

/** Refuses a move that the computer could not fairly answer. A puzzle's defence gives nothing away. */
export function requireFairReply(play: PlayContext, actor: Actor, game: AnyGame, move: Move): void {
  if (game.kind !== 'game' || !game.seats.includes(COMPUTER)) return;
  const next = withMove(game, move);
  if (!outcomeOf(next)) requireFairHelp(play, actor, game.rules.board, [currentPosition(next)]);
}

function recentPositions(game: Game): Position[] {
  return game.positions.slice(makeStart(game) === null ? FIRST_WITHHELD_PLY : 0).slice(-REACH - 1);
}

/** Whether one of `recent` is asked for, or a position that the game could soon reach. */
function withholdsAny(game: Game, recent: readonly Position[], asked: Patterns): boolean {
  if (recent.length === 0) return false;
  return recent.some((position) => asked.has(position)) || reachesAny(game.rules, currentPosition(game), REACH, asked);
}

function reachesAny(rules: Rules, from: Position, plies: number, asked: Patterns): boolean {
  if (plies === 1 && !asked.mayFollow(from)) return false;
  return legalMoves(rules, from).some((move) => {
    const next = positionAfter(rules, from, move);
    return asked.has(next) || (plies > 1 && reachesAny(rules, next, plies - 1, asked));
  });
}
