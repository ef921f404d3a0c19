import { currentPosition, gameAt, outcomeOf, withMove } from '../engine/game.js';
import { type Move, NO_MOVE } from '../engine/move.js';
import { COLORS, opposite } from '../engine/position.js';
import type { Ending, Match } from '../store/match.js';
import { customStart } from '../store/matches.js';
import type { Store } from '../store/store.js';
import { bothHaveMoved, deadlineOf, nextAlarm, passClock } from './clock.js';
import { type Club, transact } from './club.js';
import { rateMatch, resultFor } from './ratings.js';
import { isUser } from './sheet.js';
import { afterSolving } from './streak.js';
import { SECOND } from './time.js';

/** An ending that is still unannounced after this long is announced unasked. */
const TIME_TO_SHOW = 3 * SECOND;

/** The play time at which this match's server lost touch with the bot, if it has. Its clocks stand still there. */
export function cutOffAt(club: Club, match: Match): number | undefined {
  return match.reachable ? club.store.servers.cutOffAt(match.realmId) : undefined;
}

export function save(club: Club, match: Match): Match {
  club.store.matches.saveProgress(match, nextAlarm(match).at);
  return match;
}

/** Plays a legal move, and ends the match if the rules say so. */
export function applyMove(club: Club, match: Match, move: Move, now: number): Match {
  const next: Match = {
    ...afterTurn(club, match, now, true),
    game: withMove(match.game, move),
    puzzle: match.puzzle && { ...match.puzzle, slip: null },
  };
  const outcome = outcomeOf(next.game);
  return outcome ? finish(club, next, { reason: outcome.rule, winner: outcome.winner }, now) : save(club, next);
}

export function takeBack(club: Club, match: Match, plies: number, now: number): Match {
  const game = gameAt(match.game, match.game.moves.length - plies);
  return save(club, { ...afterTurn(club, match, now, false), game });
}

function afterTurn(club: Club, match: Match, now: number, moved: boolean): Match {
  const clock = passClock(match, cutOffAt(club, match) ?? club.uptime.playTime(now), moved);
  return { ...match, clock, draft: NO_MOVE, offers: [], revision: match.revision + 1 };
}

export function hasResult({ reason }: Pick<Ending, 'reason'>): boolean {
  return reason !== 'aborted' && reason !== 'unfinished';
}

/** Writes the result, with all that follows from it. */
export function finish(club: Club, match: Match, ending: Ending, now: number): Match {
  const { store } = club;
  if (hasResult(ending)) creditPlayers(store, match, ending);
  const ratings = match.rated && hasResult(ending) ? rateMatch(store, match, ending.winner, now) : undefined;
  const ended: Match = {
    ...match,
    draft: NO_MOVE,
    offers: [],
    revision: match.revision + 1,
    ending: { ...ending, ratings },
    unannounced: match.kind === 'people' || (match.kind === 'computer' && hasResult(ending)),
  };
  store.matches.saveEnding(ended, now, ended.unannounced ? club.uptime.playTime(now) + TIME_TO_SHOW : null);
  return ended;
}

function creditPlayers(store: Store, match: Match, { winner }: Ending): void {
  const { kind, players, realmId, level, puzzle } = match;
  if (kind === 'people') {
    for (const color of COLORS) {
      store.members.addResult(players[color], realmId, players[opposite(color)], resultFor(color, winner));
    }
  }
  if (winner === null || !isUser(players[winner])) return;
  const userId = players[winner];
  // White wins Three Men's Morris by force, so beating a level there proves nothing.
  const isFairTest = customStart(match.game) === null && !match.game.rules.firstMillWins;
  if (level && isFairTest) store.members.addLevelBeaten(userId, realmId, level);
  if (puzzle) store.players.change(userId, afterSolving(store.players.get(userId), puzzle.day));
}

export const ABORTED: Ending = { reason: 'aborted', winner: null };

/** Ends a match whose deadline had passed at this play time. */
export function enforceDeadline(club: Club, match: Match, playTime: number, now: number): Match {
  if (match.ending || playTime < deadlineOf(match) || cutOffAt(club, match) !== undefined) return match;
  const winner = opposite(currentPosition(match.game).turn);
  const ending: Ending = match.kind === 'people' && bothHaveMoved(match) ? { reason: 'timeout', winner } : ABORTED;
  return transact(club, () => finish(club, match, ending, now));
}
