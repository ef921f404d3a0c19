import { isLive } from '../../model/clock.js';
import { HOUR, MINUTE, SECOND } from '../../model/time.js';
import type { Format, Tournament, TournamentTerms } from '../../model/tournament.js';
import type { NewTournament } from '../../store/tournaments.js';
import { requireOrganiser } from '../arbiters/rights.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { type GameOptions, termsFor } from '../lobby/terms.js';
import { requireAllowedChannel, settingsOf } from '../servers/settings.js';
import { announceIn } from './change.js';
import { refuseFor } from './problem.js';

export const LONGEST_NAME = 60;
export const MAX_ROUNDS = 20;
export const LONGEST_PAUSE = 24 * HOUR;
const ARENA = { shortest: 5 * MINUTE, usual: 45 * MINUTE, longest: 12 * HOUR };
const USUAL_PAUSE = 30 * SECOND;
/** Where the server's own clock is one of days, which nobody expects of a tournament that did not ask for it. */
const USUAL_CONTROL = '5+5';
/** Of those that have yet to end. */
const MAX_IN_SERVER = 25;
const MAX_FOR_MEMBER = 2;

/** What an organiser asked for. Only the first two are needed. */
export interface TournamentOptions extends Pick<GameOptions, 'variant' | 'control' | 'rated'> {
  readonly name: string;
  readonly format: Format;
  readonly rounds: number | null;
  readonly games: number | null;
  readonly duration: number | null;
  readonly pause: number | null;
  readonly repeats: boolean;
}

/** Refuses at once whatever would make `createTournament` refuse. */
export function tournamentTermsFor(play: PlayContext, actor: Actor, options: TournamentOptions): TournamentTerms {
  requireOrganiser(play, actor);
  requireAllowedChannel(play, actor);
  requireRoom(play, actor);
  const { format, rounds, games, duration, pause, repeats } = options;
  const name = options.name.replace(/\s+/g, ' ').trim();
  const usual = settingsOf(play, actor).control;
  const control = options.control ?? (isLive(usual) ? usual : USUAL_CONTROL);
  const isArena = format === 'arena';
  if (name === '') refuseFor('noName');
  if (rounds !== null && format !== 'swiss') refuseFor('roundsNeedSwiss');
  if (duration !== null && !isArena) refuseFor('durationNeedsArena');
  if (isArena && (games === 2 || pause !== null)) refuseFor('arenaHasNoRounds');
  if (isArena && !isLive(control)) refuseFor('arenaNeedsLiveClock');
  if (duration !== null && duration < ARENA.shortest) refuseFor('tooShort', ARENA.shortest / MINUTE);
  if (duration !== null && duration > ARENA.longest) refuseFor('tooLong', ARENA.longest / HOUR);
  const { ruleSet, rated } = termsFor(play, actor, options);
  return {
    name,
    format,
    ruleSet,
    control,
    rounds,
    games: games === 2 ? 2 : 1,
    duration: isArena ? (duration ?? ARENA.usual) : null,
    pause: pause ?? USUAL_PAUSE,
    rated,
    repeats,
  };
}

function requireRoom({ store }: PlayContext, actor: Actor): void {
  if (store.servers.get(actor.scopeId).presence !== 'member') refuseFor('needsBot');
  const unfinished = store.tournaments.unfinishedIn(actor.scopeId);
  if (unfinished.some(({ channelId }) => channelId === actor.channelId || channelId === actor.parentId)) {
    refuseFor('oneInChannel');
  }
  if (unfinished.length >= MAX_IN_SERVER) refuseFor('tooMany', MAX_IN_SERVER);
  const own = unfinished.filter(({ organiserId }) => organiserId === actor.userId);
  if (!actor.isArbiter && own.length >= MAX_FOR_MEMBER) refuseFor('tooManyOwn', MAX_FOR_MEMBER);
}

export function createTournament(
  play: PlayContext,
  actor: Actor,
  terms: TournamentTerms,
  setup: Pick<Tournament, 'startsAt' | 'hasTables' | 'hasEvent'>,
): Tournament {
  return commit(play, () =>
    openTournament(play, terms, {
      ...actor,
      ...setup,
      organiserId: actor.userId,
      createdAt: play.time.wall(),
      emptyWeeks: 0,
    }),
  );
}

export function openTournament(play: PlayContext, terms: TournamentTerms, details: NewTournament): Tournament {
  const tournament = play.store.tournaments.add(terms, details);
  announceIn(play, tournament, { kind: 'tournament', tournamentId: tournament.id });
  return tournament;
}
