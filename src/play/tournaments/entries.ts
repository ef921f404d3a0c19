import { isLive } from '../../model/clock.js';
import { bothHaveMoved, type SeatedGame } from '../../model/game.js';
import { DAY, HOUR } from '../../model/time.js';
import { type Entry, hasBegun, isFinished, type Tournament } from '../../model/tournament.js';
import { enrol } from '../accounts/names.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { readableGames } from '../damage.js';
import { forfeitGame } from '../games/finish.js';
import { requireSeat } from '../games/guards.js';
import { changeTournament } from './change.js';
import { FORMAT_RULES } from './formats/all.js';
import { fieldOf } from './lookup.js';
import { refuseFor } from './problem.js';

/** Longer than any tournament that can be entered late. */
const REMOVAL_KEPT_FOR = 365 * DAY;
/** A pause between rounds that leaves time for another game. */
const LONG_BREAK = HOUR;

export function entryOf(play: PlayContext, { id }: Tournament, userId: string): Entry | undefined {
  return play.store.entrants.find(id, userId);
}

export function isOpenToEntries(play: PlayContext, tournament: Tournament): boolean {
  if (tournament.state !== 'running') return !isFinished(tournament);
  const { allowsLateEntry, isLastRoundPaired } = FORMAT_RULES[tournament.format];
  if (tournament.format === 'arena') return (tournament.pausedAt ?? play.time.wall()) < Number(tournament.endsAt);
  return allowsLateEntry && !isLastRoundPaired(fieldOf(play, tournament));
}

export function isKnockedOut(play: PlayContext, tournament: Tournament, { number }: Entry): boolean {
  if (tournament.format !== 'knockout') return false;
  const standings = FORMAT_RULES.knockout.standings(fieldOf(play, tournament));
  return standings.some(({ entrant, isOut }) => isOut && entrant.number === number);
}

/** Whether a live tournament, in any server, has a game for this player now or may have one at any moment. */
export function isInLiveTournament(play: PlayContext, userId: string): boolean {
  return play.store.entrants.inRunning(userId).some((entry) => {
    const tournament = play.store.tournaments.get(entry.tournamentId) as Tournament;
    if (!isLive(tournament.control)) return false;
    const isBreak = tournament.isPaused || Number(tournament.nextRoundAt) > play.time.wall() + LONG_BREAK;
    const isExpected = entry.status === 'playing' && !isBreak && !isKnockedOut(play, tournament, entry);
    return isExpected || runningGamesOf(play, entry).length > 0;
  });
}

/** Enters the actor, checks them in, or brings them back. Says which. */
export function joinTournament(
  play: PlayContext,
  actor: Actor,
  tournament: Tournament,
): 'joined' | 'checkedIn' | 'already' {
  const { entrants, strikes } = play.store;
  const now = play.time.wall();
  const entry = entryOf(play, tournament, actor.userId);
  if (isFinished(tournament)) refuseFor('over');
  if (strikes.expiries(actor.userId, 'removed', now, String(tournament.id)).length > 0) refuseFor('removed');
  if (entry?.status === 'playing') {
    // It shows that they are here, which may spare them the check-in.
    if (!hasBegun(tournament)) commit(play, () => entrants.save({ ...entry, presentAt: now }));
    return 'already';
  }
  if (!isOpenToEntries(play, tournament)) refuseFor('closed');
  const { maxEntrants } = FORMAT_RULES[tournament.format];
  if (!entry && entrants.count(tournament.id) >= maxEntrants) refuseFor('full', maxEntrants);
  commit(play, () => {
    enrol(play, actor);
    if (entry) entrants.save({ ...entry, status: 'playing', presentAt: now });
    else entrants.add(tournament.id, actor.userId, now);
    changeTournament(play, tournament);
  });
  return entry?.status === 'unconfirmed' ? 'checkedIn' : 'joined';
}

export function requireEntered(play: PlayContext, tournament: Tournament, userId: string): Entry {
  if (isFinished(tournament)) refuseFor('over');
  const entry = entryOf(play, tournament, userId);
  return entry && entry.status !== 'withdrawn' && entry.status !== 'removed' ? entry : refuseFor('notEntered');
}

/** In an arena it is a rest, and a game that has been paired is still to be played. */
export function withdrawFrom(play: PlayContext, actor: Actor, tournament: Tournament): 'withdrawn' | 'resting' {
  const entry = requireEntered(play, tournament, actor.userId);
  const status = tournament.format === 'arena' && hasBegun(tournament) ? 'resting' : 'withdrawn';
  commit(play, () => takeOut(play, tournament, entry, status));
  return status;
}

/** For an arbiter. The player forfeits their running games, and cannot come back, even by erasing their data. */
export function removeEntrant(play: PlayContext, actor: Actor, tournament: Tournament, userId: string): void {
  if (isFinished(tournament)) refuseFor('over');
  const entry = entryOf(play, tournament, userId);
  if (!entry || entry.status === 'removed') refuseFor('theyAreNotIn');
  if (runningGamesOf(play, entry).some(({ seats }) => seats.includes(actor.userId))) refuseFor('ownGame');
  commit(play, () => {
    play.store.strikes.add(userId, 'removed', play.time.wall() + REMOVAL_KEPT_FOR, String(tournament.id));
    takeOut(play, tournament, entry, 'removed');
  });
}

/** Before the start, nothing is left of the entry. After it, the results so far stand. */
export function takeOut(
  play: PlayContext,
  tournament: Tournament,
  entry: Entry,
  status: 'resting' | 'withdrawn' | 'removed',
): void {
  const { entrants } = play.store;
  if (hasBegun(tournament)) entrants.save({ ...entry, status });
  else entrants.remove(entry);
  changeTournament(play, tournament);
  for (const { id } of status === 'resting' ? [] : runningGamesOf(play, entry)) {
    // Read again, since ending one game of a league can end others.
    const game = play.store.games.get(id) as SeatedGame;
    if (status === 'removed' || !bothHaveMoved(game)) forfeitGame(play, game, requireSeat(game, entry));
  }
}

export function runningGamesOf(play: PlayContext, { tournamentId, number }: Entry): SeatedGame[] {
  const running = play.store.tournamentPairings
    .of(tournamentId)
    .filter(({ result, white, black }) => result === null && (white === number || black === number));
  return readableGames(
    play,
    running.map(({ gameId }) => gameId as number),
  );
}

/** For an erasure. Their results stand, without their name. */
export function leaveAllTournaments(play: PlayContext, userId: string): void {
  const { tournaments, entrants } = play.store;
  for (const entry of entrants.everywhere(userId)) {
    const tournament = tournaments.get(entry.tournamentId) as Tournament;
    if (isFinished(tournament) || entry.status === 'removed') changeTournament(play, tournament);
    else takeOut(play, tournament, entry, 'withdrawn');
  }
}
