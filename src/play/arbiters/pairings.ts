import type { Pair } from '../../model/players.js';
import { type Round, type Ruling, VERDICTS, type Verdict } from '../../model/ruling.js';
import type { Entry, PairingResult, StoredPairing, Tournament } from '../../model/tournament.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { findGame } from '../lookup.js';
import { refuse } from '../problem.js';
import { tournamentOf, tournamentsHere } from '../tournaments/lookup.js';
import { setPairingResult } from '../tournaments/results.js';
import { requireArbiter } from './rights.js';
import { postRuling } from './rulings.js';

/** How many of a channel's tournaments are offered. Next week's may be one of them. */
const TOURNAMENTS_OFFERED = 3;

const RESULTS: Record<Verdict, readonly PairingResult[]> = {
  white: ['1-0', '+-'],
  black: ['0-1', '-+'],
  draw: ['1/2-1/2'],
  void: ['void'],
};

/** Two entrants who were paired, where a walkover left no game, or one without moves has been cleared away. */
export interface Gameless {
  readonly pairing: StoredPairing;
  readonly tournament: Tournament;
  readonly entrants: Pair<Entry>;
}

/** By the pairing's own id, or by the number that its game had. */
export function findGameless(
  play: PlayContext,
  actor: Actor,
  named: { pairingId: number } | { gameId: number },
): Gameless | undefined {
  const { tournamentPairings } = play.store;
  const pairing = 'gameId' in named ? tournamentPairings.ofGame(named.gameId) : tournamentPairings.get(named.pairingId);
  if (!pairing || pairing.black === null || (pairing.gameId !== null && findGame(play, pairing.gameId)))
    return undefined;
  const tournament = tournamentOf(play, pairing.tournamentId);
  if (tournament?.scopeId !== actor.scopeId) return undefined;
  const entrant = (number: number): Entry => play.store.entrants.numbered(tournament.id, number);
  return { pairing, tournament, entrants: [entrant(pairing.white), entrant(pairing.black)] };
}

/** Those of the channel's latest tournaments in which the actor has no part, the newest first. */
export function gamelessHere(play: PlayContext, actor: Actor): Gameless[] {
  const { entrants, tournamentPairings } = play.store;
  return tournamentsHere(play, actor)
    .slice(0, TOURNAMENTS_OFFERED)
    .flatMap((tournament) => {
      const byNumber = new Map(entrants.of(tournament.id).map((entry) => [entry.number, entry]));
      const entrant = (number: number | null): Entry => byNumber.get(number as number) as Entry;
      return tournamentPairings
        .gameless(tournament.id)
        .map(
          (pairing): Gameless => ({ pairing, tournament, entrants: [entrant(pairing.white), entrant(pairing.black)] }),
        );
    })
    .filter((gameless) => !isOwn(gameless, actor));
}

/** It changes the standings, and nobody's rating. */
export function ruleOnGameless(
  play: PlayContext,
  actor: Actor,
  gameless: Gameless,
  verdict: Verdict,
  reason: string,
): Ruling {
  requireArbiter(actor);
  if (isOwn(gameless, actor)) refuse('ownGame');
  const { pairing, tournament, entrants } = gameless;
  const previous = verdictOfPairing(pairing);
  if (previous === verdict) refuse(verdict === 'void' ? 'alreadyVoid' : 'sameResult');
  return commit(play, () => {
    setPairingResult(play, pairing, RESULTS[verdict][0]);
    const round = roundOf(play, pairing);
    const players = entrants.map(({ userId }) => userId);
    const act = { kind: 'result', gameId: null, round, verdict, previous: previous ?? 'void', ratings: null } as const;
    return postRuling(play, actor, { ...act, players }, reason, tournament);
  });
}

export function roundOf(play: PlayContext, { tournamentId, round, white, black }: StoredPairing): Round {
  const { name, format } = tournamentOf(play, tournamentId) as Tournament;
  const hasGoneOn = (number: number | null): boolean =>
    play.store.tournamentPairings.ofEntrant(tournamentId, number as number).some((later) => later.round > round);
  return {
    tournament: name,
    number: format === 'arena' ? null : round,
    isSettled: format === 'knockout' && [white, black].some(hasGoneOn),
  };
}

/** A double forfeit is none of them. */
export function verdictOfPairing(pairing: StoredPairing): Verdict | undefined {
  return VERDICTS.find((verdict) => RESULTS[verdict].some((result) => result === pairing.result));
}

function isOwn({ entrants }: Gameless, actor: Actor): boolean {
  return entrants.some(({ userId }) => userId === actor.userId);
}
