import { variantIn } from '../../engine/ruleSet.js';
import { isLive } from '../../model/clock.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../model/time.js';
import type { Entry, Tournament } from '../../model/tournament.js';
import type { PlayContext } from '../context.js';
import { UNRATED } from '../ratings/glicko.js';
import { announceIn, changeTournament } from './change.js';
import { endTournament } from './end.js';
import { missingTables } from './tables.js';

/** Whoever joined a live event longer than this before its start may have forgotten it. */
const STILL_PRESENT = HOUR;
export const CHECK_IN = { usual: 15 * MINUTE, shortest: 5 * MINUTE };
/** A start that is later than this was missed, and nobody could check in meanwhile. */
const MISSED_AFTER = MINUTE;
const WAITS_FOR_ORGANISER = 60 * DAY;
/** The first round goes ahead without the threads that Discord has not made by then. */
const WAIT_FOR_TABLES = 15 * SECOND;
/** A message holds this many mentions. */
const CALLED_AT_ONCE = 70;

/** Takes the next step towards the start if it is time, and else says when it will be. */
export function approachStart(play: PlayContext, tournament: Tournament): number | 'changed' {
  const { state, startsAt, createdAt, control } = tournament;
  const now = play.time.wall();
  const checksIn = state === 'open' && isLive(control);
  const dueAt = startsAt === null ? createdAt + WAITS_FOR_ORGANISER : startsAt - (checksIn ? CHECK_IN.usual : 0);
  if (now < dueAt) return dueAt;
  if (startsAt === null) endTournament(play, tournament, 'neverStarted');
  else if (checksIn || (isLive(control) && now > startsAt + MISSED_AFTER)) openCheckIn(play, tournament, startsAt);
  else beginTournament(play, tournament);
  return 'changed';
}

/** Calls those who joined long ago, and puts the start off for as long as they need. */
export function openCheckIn(play: PlayContext, tournament: Tournament, planned: number): Tournament {
  const { entrants } = play.store;
  const now = play.time.wall();
  const soonest = Math.max(planned, now);
  const absent = entrants
    .of(tournament.id)
    .filter(({ status, presentAt }) => status === 'unconfirmed' || presentAt < soonest - STILL_PRESENT);
  const startsAt = absent.length > 0 ? Math.max(planned, now + CHECK_IN.shortest) : soonest;
  const uncalled = absent.filter(({ status }) => status === 'playing');
  for (const entry of uncalled) entrants.save({ ...entry, status: 'unconfirmed' });
  for (let first = 0; first < uncalled.length; first += CALLED_AT_ONCE) {
    const numbers = uncalled.slice(first, first + CALLED_AT_ONCE).map(({ number }) => number);
    announceIn(play, tournament, { kind: 'checkIn', tournamentId: tournament.id, numbers });
  }
  return changeTournament(play, tournament, { state: 'checkIn', startsAt });
}

/** Leaves out those who have not checked in, and seeds the rest. An arena may begin empty. */
export function beginTournament(play: PlayContext, tournament: Tournament): Tournament {
  const { entrants } = play.store;
  const now = play.time.wall();
  for (const entry of entrants.of(tournament.id)) if (entry.status !== 'playing') entrants.remove(entry);
  const seeded = byRating(play, tournament, entrants.of(tournament.id));
  if (seeded.length < 2 && tournament.format !== 'arena') return endTournament(play, tournament, 'tooFewPlayers');
  for (const [index, entry] of seeded.entries()) entrants.save({ ...entry, seed: index + 1, presentAt: now });
  return changeTournament(play, tournament, {
    state: 'running',
    startsAt: now,
    endsAt: tournament.duration && now + tournament.duration,
    nextRoundAt: now + (missingTables(play, { ...tournament, state: 'running' }) > 0 ? WAIT_FOR_TABLES : 0),
  });
}

function byRating({ store }: PlayContext, { scopeId, ruleSet }: Tournament, entries: readonly Entry[]): Entry[] {
  const ladderId = store.ladders.idOf(scopeId);
  const ratingOf = ({ userId }: Entry): number => {
    const ratings = ladderId === undefined ? [] : store.ladders.ratingsOf(userId, ladderId);
    return (ratings.find(({ variant }) => variant === variantIn(ruleSet)) ?? UNRATED).rating;
  };
  const rated = entries.map((entry) => ({ entry, rating: ratingOf(entry) }));
  return rated.sort((a, b) => b.rating - a.rating).map(({ entry }) => entry);
}
