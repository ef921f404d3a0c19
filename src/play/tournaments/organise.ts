import { isLive } from '../../model/clock.js';
import { hasBegun, isFinished, type Tournament } from '../../model/tournament.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { changeTournament } from './change.js';
import { endTournament } from './end.js';
import { refuseFor } from './problem.js';
import { beginTournament, CHECK_IN, openCheckIn } from './start.js';

export function requireInCharge(actor: Actor, tournament: Tournament): void {
  if (!actor.isArbiter && tournament.organiserId !== actor.userId) refuseFor('notInCharge');
  if (isFinished(tournament)) refuseFor('over');
}

/** Starts it now; or after a check-in, if one is needed and has not been called yet. */
export function startTournament(play: PlayContext, actor: Actor, tournament: Tournament): Tournament {
  requireInCharge(actor, tournament);
  if (hasBegun(tournament)) refuseFor('begun');
  const now = play.time.wall();
  const present = play.store.entrants.of(tournament.id).filter(({ status }) => status === 'playing');
  if (present.length < 2) refuseFor('tooFew');
  return commit(play, () => {
    const planned = changeTournament(play, tournament, { plannedAt: tournament.plannedAt ?? now });
    // A check-in for a later start is shortened, as its players were promised more time.
    const checksIn = planned.state === 'open' || Number(planned.startsAt) > now + CHECK_IN.shortest;
    const called = checksIn && isLive(planned.control) ? openCheckIn(play, planned, now) : undefined;
    return called && Number(called.startsAt) > play.time.wall() ? called : beginTournament(play, planned);
  });
}

export function cancelTournament(play: PlayContext, actor: Actor, tournament: Tournament): void {
  requireInCharge(actor, tournament);
  commit(play, () => endTournament(play, tournament, 'organiser'));
}

/** No new game begins until it is resumed. Those that are running go on. */
export function pauseTournament(play: PlayContext, tournament: Tournament): void {
  if (tournament.state !== 'running') refuseFor(isFinished(tournament) ? 'over' : 'notBegun');
  if (tournament.isPaused) refuseFor('paused');
  commit(play, () => changeTournament(play, tournament, { pausedAt: play.time.wall() }));
}

/** An arena gets back the time that it stood still, and a round that was about to begin is announced afresh. */
export function resumeTournament(play: PlayContext, tournament: Tournament): void {
  const { pausedAt, endsAt } = tournament;
  if (pausedAt === null) refuseFor('notPaused');
  const later = endsAt && endsAt + Math.max(0, play.time.wall() - pausedAt);
  commit(play, () => changeTournament(play, tournament, { pausedAt: null, endsAt: later, nextRoundAt: null }));
}
