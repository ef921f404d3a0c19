import { isUser } from '../../model/players.js';
import { DAY } from '../../model/time.js';
import { hasBegun, isOnPodium, type Tournament, termsOf } from '../../model/tournament.js';
import type { PlayContext } from '../context.js';
import { commit } from '../context.js';
import { setTournamentTrophies } from '../seasons/trophies.js';
import { announceIn, changeTournament } from './change.js';
import { openTournament } from './create.js';
import { tournamentSnapshotOf } from './lookup.js';
import { weekAfter } from './typedTime.js';

/** A weekly tournament that finds no players this often in a row is not opened again. */
const MAX_EMPTY_WEEKS = 3;
const ENDING_TOLD_FOR = 14 * DAY;

/** Games that are running are played out. */
export function endTournament(
  play: PlayContext,
  running: Tournament,
  cutShortBy: Tournament['cutShortBy'],
): Tournament {
  const now = play.time.wall();
  const hasGames = play.store.tournamentPairings.exist(running.id);
  const isStopped = cutShortBy === 'organiser' || cutShortBy === 'channelLost';
  const state = hasGames && !isStopped ? 'finished' : 'cancelled';
  const tournament = changeTournament(play, running, {
    state,
    cutShortBy,
    endsAt: now,
    nextRoundAt: null,
    pausedAt: null,
  });
  awardTrophies(play, tournament);
  if (hasBegun(running) || play.store.entrants.count(running.id) > 0) {
    announceIn(play, tournament, { kind: 'tournamentEnd', tournamentId: tournament.id }, now + ENDING_TOLD_FOR);
  }
  if (!isStopped) repeat(play, tournament, hasGames ? 0 : tournament.emptyWeeks + 1);
  return tournament;
}

export function awardTrophies(play: PlayContext, tournament: Tournament): void {
  const { id: tournamentId, scopeId, name: title, state, endsAt } = tournament;
  if (state !== 'finished') return;
  const places = tournamentSnapshotOf(play, tournament)
    .standings.filter(isOnPodium)
    .filter(({ entrant }) => isUser(entrant.userId))
    .map(({ entrant, rank }) => ({ userId: entrant.userId, place: rank }));
  setTournamentTrophies(play, { scopeId, tournamentId, title, wonAt: endsAt as number }, places);
}

function repeat(play: PlayContext, last: Tournament, emptyWeeks: number): void {
  if (!last.repeats || last.plannedAt === null || emptyWeeks >= MAX_EMPTY_WEEKS) return;
  const now = play.time.wall();
  const timeZone = play.store.servers.get(last.scopeId).settings.timeZone ?? 'UTC';
  let startsAt = weekAfter(last.plannedAt, timeZone);
  while (startsAt <= now) startsAt = weekAfter(startsAt, timeZone);
  openTournament(play, termsOf(last), { ...last, startsAt, createdAt: now, emptyWeeks });
}

/** The channel has been deleted or locked. */
export function endTournamentsIn(play: PlayContext, scopeId: string, channelId: string): void {
  for (const tournament of play.store.tournaments.unfinishedIn(scopeId)) {
    if (tournament.channelId === channelId) commit(play, () => endTournament(play, tournament, 'channelLost'));
  }
}
