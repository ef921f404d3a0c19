import type { Board } from '../../engine/board.js';
import { currentPosition, type Game, outcomeOf, withMove } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { legalMoves, positionAfter } from '../../engine/moves.js';
import type { Position } from '../../engine/position.js';
import type { Rules } from '../../engine/variant.js';
import { type AnyGame, hasLiveClock } from '../../model/anyGame.js';
import { policyOf, type SeatedGame } from '../../model/game.js';
import { COMPUTER } from '../../model/players.js';
import { makeStart } from '../../model/start.js';
import type { Actor, PlayContext } from '../context.js';
import { readableGames } from '../damage.js';
import { refuse } from '../problem.js';
import { refuseFor } from '../tournaments/problem.js';
import { Patterns } from './patterns.js';

/** How many plies before and after a game's position are withheld with it. */
const REACH = 2;
/** Before this ply of a usual start, positions are so few that every game passes through them. */
const FIRST_WITHHELD_PLY = 3;

/**
 * Refuses if the computer's opinion of any of these positions would help the actor in a game against a person, in any
 * scope. Call it before the computer plays, hints or analyses.
 */
export function requireFairHelp(play: PlayContext, actor: Actor, board: Board, positions: readonly Position[]): void {
  const games = readableGames(play, play.store.games.runningAgainstPeople(actor.userId)).filter(
    // Boards that differ only in their diagonals count as one.
    ({ rules }) => rules.board.all === board.all,
  );
  if (games.length === 0) return;
  const live = games.find((game) => stopsComputer(game, board));
  if (live?.rated) refuse('liveGameGoing');
  if (live) refuseFor('gameGoing');
  const asked = new Patterns(board, positions);
  if (games.some((game) => withholdsAny(game, asked))) refuse('positionWithheld');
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

function withholdsAny(game: Game, asked: Patterns): boolean {
  const recent = game.positions.slice(makeStart(game) === null ? FIRST_WITHHELD_PLY : 0).slice(-REACH - 1);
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
