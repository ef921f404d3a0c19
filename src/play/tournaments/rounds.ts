import { makeGame } from '../../engine/game.js';
import { rulesFor } from '../../engine/ruleSet.js';
import { SECOND } from '../../model/time.js';
import type { Entry, NewPairing, PairingResult, StoredField, Tournament } from '../../model/tournament.js';
import { isLeague } from '../../model/tournament.js';
import type { PlayContext } from '../context.js';
import { startGame } from '../games/start.js';
import { announceIn, changeTournament, postMessageAgain, refreshMessages } from './change.js';
import { endTournament } from './end.js';
import { FORMAT_RULES } from './formats/all.js';
import { placeOf, threadsOf } from './tables.js';
import { clockFor, longestGame } from './timing.js';

/** Discord announces each new thread in the channel, and more than this push the standings off a phone's screen. */
const THREADS_THAT_BURY = 4;

/** When to look again; or that something has been done; or that a new round is to be paired. */
export type Next = number | null | 'changed' | 'pair';

/** Takes the next step of a running tournament, if it is time for one. */
export function goOn(play: PlayContext, field: StoredField): Next {
  const { tournament, pairings } = field;
  const { nextRoundAt, isPaused, format, pause } = tournament;
  const now = play.time.wall();
  if (isPaused) return null;
  if (nextRoundAt !== null && now < nextRoundAt) return nextRoundAt;
  if (format === 'arena') return goOnInArena(play, field);
  const { followUps, isLastRoundPaired } = FORMAT_RULES[format];
  const more = pairings.length > 0 ? followUps(field) : [];
  if (more.length > 0) return startPairings(play, field, more);
  if (pairings.some(({ result }) => result === null)) return null;
  if (nextRoundAt !== null || isLastRoundPaired(field)) return 'pair';
  changeTournament(play, tournament, { nextRoundAt: now + pause });
  return 'changed';
}

/** Games that are running when its time is up are played out, and count. */
function goOnInArena(play: PlayContext, field: StoredField): Next {
  const { tournament, entrants, pairings } = field;
  const now = play.time.wall();
  const running = pairings.filter(({ result }) => result === null);
  if (now >= Number(tournament.endsAt)) {
    refreshMessages(play, tournament);
    if (running.length > 0) return null;
    endTournament(play, tournament, pairings.length > 0 ? null : 'tooFewPlayers');
    return 'changed';
  }
  const freeSince = new Map(entrants.map(({ number, presentAt }) => [number, presentAt]));
  const more = FORMAT_RULES.arena.followUps(field, (number) => now - (freeSince.get(number) ?? now));
  if (more.length > 0) return startPairings(play, field, more);
  const busy = new Set(running.flatMap(({ white, black }) => [white, black]));
  const free = entrants.filter(({ number, status }) => status === 'playing' && !busy.has(number));
  return free.length > 1 ? now + SECOND : tournament.endsAt;
}

/** Starts a round that has been paired, or ends the tournament if there is none. */
export function startRound(play: PlayContext, field: StoredField, round: NewPairing[] | 'over' | 'noPairing'): void {
  const { tournament, entrants } = field;
  const isDeserted = entrants.filter(({ status }) => status === 'playing').length < 2;
  if (typeof round !== 'string') startPairings(play, field, round);
  else if (FORMAT_RULES[tournament.format].isLastRoundPaired(field)) endTournament(play, tournament, null);
  else endTournament(play, tournament, isDeserted ? 'tooFewPlayers' : round === 'noPairing' ? round : null);
}

/** Pairings and their games commit together, so that none is lost or started twice. */
function startPairings(
  play: PlayContext,
  { tournament, entrants, pairings: earlier }: StoredField,
  pairings: readonly NewPairing[],
): 'changed' {
  const byNumber = new Map(entrants.map((entry) => [entry.number, entry]));
  const threads = threadsOf(play, tournament);
  const { id, scopeId } = tournament;
  const opening = makeGame(rulesFor(tournament.ruleSet));
  // Nobody asks for these games, so a command that follows may still be meant for the last one at the table.
  const presentAt = [0, 0] as const;
  for (const pairing of pairings) {
    const [white, black] = [pairing.white, pairing.black].map((number) => byNumber.get(number ?? 0)) as [Entry, Entry?];
    const result = black ? (pairing.forfeit ?? walkover(white, black)) : 'bye';
    if (result === 'bye') tellOfBye(play, tournament, pairing, white);
    const clock = clockFor(tournament, pairing.stage);
    const rated = tournament.rated && pairing.stage === 'regular';
    const game =
      black && !result
        ? startGame(
            play,
            { scopeId, source: 'tournament', seats: [white.userId, black.userId], opening, clock, rated, presentAt },
            placeOf(tournament, threads, pairing.table),
          )
        : undefined;
    const dueAt = play.playTime.now() + longestGame(clock.control);
    play.store.tournamentPairings.add(id, { ...pairing, gameId: game?.id ?? null, result, dueAt });
  }
  if (earlier.length === 0 && threads.length > THREADS_THAT_BURY) postMessageAgain(play, tournament);
  changeTournament(play, tournament, { nextRoundAt: null });
  return 'changed';
}

function walkover(white: Entry, black: Entry): PairingResult | null {
  const [first, second] = [white, black].map(({ status }) => status === 'playing');
  return first && second ? null : first ? '+-' : second ? '-+' : '--';
}

function tellOfBye(play: PlayContext, tournament: Tournament, { round }: NewPairing, { number, status }: Entry): void {
  // A knockout's bracket shows its many byes, and nobody waits in a league.
  if (tournament.format === 'knockout' || isLeague(tournament) || status !== 'playing') return;
  announceIn(play, tournament, { kind: 'bye', tournamentId: tournament.id, round, number });
}
