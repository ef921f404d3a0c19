import type { SeatedGame } from '../../model/game.js';
import type { StoredField, StoredPairing, TournamentGame } from '../../model/tournament.js';
import { isFinished, type Tournament, type TournamentSnapshot } from '../../model/tournament.js';
import type { Actor, PlayContext } from '../context.js';
import { refuse } from '../problem.js';
import { FORMAT_RULES } from './formats/all.js';
import { refuseFor } from './problem.js';

// Nothing here changes anything.

/** How far back a channel's tournaments are offered. */
const LISTED = 200;

export function tournamentOf(play: PlayContext, id: number): Tournament | undefined {
  return play.store.tournaments.get(id);
}

export function tournamentInScope(play: PlayContext, actor: Actor, id: number): Tournament {
  const tournament = tournamentOf(play, id);
  return tournament?.scopeId === actor.scopeId ? tournament : refuse('unknownButton');
}

/** Those of the actor's channel, or of the channel that holds their thread. The newest first. */
export function tournamentsHere({ store }: PlayContext, { channelId, parentId }: Actor): Tournament[] {
  const here = store.tournaments.inChannel(channelId, LISTED);
  return here.length > 0 || parentId === null ? here : store.tournaments.inChannel(parentId, LISTED);
}

/** The one that has yet to end. */
export function tournamentHere(play: PlayContext, actor: Actor): Tournament {
  const [latest] = tournamentsHere(play, actor);
  return latest && !isFinished(latest) ? latest : refuseFor(latest ? 'over' : 'noneHere');
}

/** Without a name it is the latest; but next week's, while nobody has joined it, does not hide the one just played. */
export function tournamentToShow(
  play: PlayContext,
  actor: Actor,
  named: string | null,
  needsGames: boolean,
): Tournament {
  const all = tournamentsHere(play, actor);
  if (all.length === 0) refuseFor('noneHere');
  const wanted = named?.trim().toLowerCase();
  const exact = all.filter(({ id, name }) => String(id) === wanted || name.toLowerCase() === wanted);
  const fitting = exact.length > 0 ? exact : all.filter(({ name }) => !wanted || name.toLowerCase().includes(wanted));
  const hasNews = (tournament: Tournament): boolean =>
    play.store.tournamentPairings.exist(tournament.id) ||
    (!needsGames && !isFinished(tournament) && play.store.entrants.count(tournament.id) > 0);
  return fitting.find(hasNews) ?? fitting[0] ?? refuseFor('unknown');
}

export function fieldOf({ store }: PlayContext, tournament: Tournament): StoredField {
  return {
    tournament,
    entrants: store.entrants.of(tournament.id),
    pairings: store.tournamentPairings.of(tournament.id),
  };
}

export function tournamentSnapshotOf(play: PlayContext, tournament: Tournament): TournamentSnapshot {
  const field = fieldOf(play, tournament);
  const { standings, plannedRounds } = FORMAT_RULES[tournament.format];
  const isUnderWay = field.pairings.length > 0;
  return {
    ...field,
    standings: isUnderWay ? standings(field) : [],
    rounds: isUnderWay ? plannedRounds(field) : tournament.rounds,
    theme: play.store.servers.get(tournament.scopeId).settings.theme,
  };
}

export function pairingOf({ store }: PlayContext, game: SeatedGame): StoredPairing | undefined {
  return game.source === 'tournament' ? store.tournamentPairings.ofGame(game.id) : undefined;
}

export function tournamentOfGame(play: PlayContext, game: SeatedGame): TournamentGame | null {
  const pairing = pairingOf(play, game);
  if (!pairing) return null;
  const { id, name, format, state } = tournamentOf(play, pairing.tournamentId) as Tournament;
  const { round, stage, dueAt } = pairing;
  const timeToDeadline = dueAt - play.playTime.now();
  const absent = pairing.result === '+-' ? pairing.black : pairing.result === '-+' ? pairing.white : null;
  const absentee = absent !== null && state === 'running' ? play.store.entrants.numbered(id, absent).status : null;
  return { id, name, format, round, stage, absentee, timeToDeadline, deadline: play.time.wall() + timeToDeadline };
}
