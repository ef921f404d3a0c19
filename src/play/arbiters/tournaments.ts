import type { Ruling } from '../../model/ruling.js';
import { hasBegun, type Tournament } from '../../model/tournament.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { entryOf, removeEntrant } from '../tournaments/entries.js';
import { FORMAT_RULES } from '../tournaments/formats/all.js';
import { fieldOf, tournamentHere } from '../tournaments/lookup.js';
import { pauseTournament, resumeTournament } from '../tournaments/organise.js';
import { refuseFor } from '../tournaments/problem.js';
import { requireArbiter } from './rights.js';
import { postRuling } from './rulings.js';

/** Pauses or resumes the tournament of the actor's channel. */
export function ruleOnTournament(play: PlayContext, actor: Actor, kind: 'pause' | 'resume', reason: string): Ruling {
  requireArbiter(actor);
  const tournament = tournamentHere(play, actor);
  return commit(play, () => {
    (kind === 'pause' ? pauseTournament : resumeTournament)(play, tournament);
    return postRuling(play, actor, { kind, tournament: tournament.name }, reason, tournament);
  });
}

export function removePlayer(play: PlayContext, actor: Actor, userId: string, reason: string): Ruling {
  requireArbiter(actor);
  const tournament = tournamentHere(play, actor);
  if (isBoundToMeet(play, tournament, actor.userId, userId)) refuseFor('ownGame');
  return commit(play, () => {
    removeEntrant(play, actor, tournament, userId);
    const act = { kind: 'remove', tournament: tournament.name, players: [userId] } as const;
    return postRuling(play, actor, act, reason, tournament);
  });
}

/** Whether taking the player out could hand the arbiter a game that has yet to begin. */
function isBoundToMeet(play: PlayContext, tournament: Tournament, arbiterId: string, userId: string): boolean {
  const [own, other] = [arbiterId, userId].map((id) => entryOf(play, tournament, id));
  if (!hasBegun(tournament) || arbiterId === userId) return false;
  if (own?.status !== 'playing' || other?.status !== 'playing') return false;
  const both: readonly (number | null)[] = [own.number, other.number];
  const field = fieldOf(play, tournament);
  const games = field.pairings.filter(({ white, black }) => both.includes(white) && both.includes(black)).length;
  switch (tournament.format) {
    case 'knockout':
      return !FORMAT_RULES.knockout
        .standings(field)
        .some(({ entrant, isOut }) => isOut && both.includes(entrant.number));
    case 'roundrobin':
      return games < tournament.games;
    // These pair afresh, so only the second game of a pairing is fixed.
    case 'swiss':
    case 'arena':
      return games % tournament.games !== 0;
  }
}
