import { opposite } from '../../engine/position.js';
import { rulesFor } from '../../engine/ruleSet.js';
import { hasLiveClock } from '../../model/anyGame.js';
import { type Challenge, LIVE_OPEN_FOR, type Terms, type Wishes } from '../../model/challenge.js';
import { isLive } from '../../model/clock.js';
import type { SeatedGame } from '../../model/game.js';
import { type ChannelPlace, type InSight, isInSight } from '../../model/sight.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { readableGames } from '../damage.js';
import { Refused, refuse } from '../problem.js';
import { isInLiveTournament } from '../tournaments/entries.js';
import { findOpen, requireMayAccept, requireOpen, startChallenge } from './challenges.js';
import { termsFor } from './terms.js';

/** Somebody whom the actor could play, and the terms that suit both. */
export interface Match {
  readonly challenge: Challenge;
  readonly place: ChannelPlace;
  readonly terms: Terms;
}

/** The waits and open challenges that suit these wishes, the soonest to lapse first. */
export function* matchesFor(play: PlayContext, actor: Actor, wishes: Wishes, inSight: InSight): Generator<Match> {
  for (const challenge of play.store.challenges.openIn(actor.scopeId, play.time.wall())) {
    const { place } = challenge;
    // Whoever waits will play anyone, but a challenge is for those who can read it.
    if (!place || !(challenge.wishes || isInSight(inSight, place))) continue;
    const terms = commonTerms(play, actor, challenge, wishes);
    if (terms && mayMeet(play, actor, challenge, terms)) yield { challenge, place, terms };
  }
}

/** One in sight that the actor could take instead of waiting for an answer to their own challenge. */
export function matchInstead(
  play: PlayContext,
  actor: Actor,
  own: Challenge,
  inSight: InSight,
  isWanted: (theirs: Challenge) => boolean = () => true,
): Match | undefined {
  const { ruleSet, start, control, rated, color } = own.terms;
  if (start !== null || own.rematchOf !== null) return undefined;
  for (const match of matchesFor(play, actor, { variant: rulesFor(ruleSet).variant, control }, inSight)) {
    const { challenge, place, terms } = match;
    const isSameGame = terms.ruleSet === ruleSet && terms.rated === rated && (color === null || terms.color !== color);
    const isOpponent = own.opponentId === null || own.opponentId === challenge.challengerId;
    if (!isSameGame || !isOpponent || !isInSight(inSight, place) || !isWanted(challenge)) continue;
    return { ...match, terms: { ...terms, color: color === null ? terms.color : opposite(color) } };
  }
  return undefined;
}

/** Who made a challenge and in which message, to point to it. */
export function originOf(
  { store }: PlayContext,
  { id, scopeId, challengerId }: Challenge,
): { name?: string; messageId?: string } {
  return {
    name: store.members.nameOf(challengerId, scopeId),
    messageId: store.sideMessages.ofChallenge(id)?.messageId,
  };
}

/** Whether nothing has come between them since they were matched. */
export function isStillOn(play: PlayContext, actor: Actor, { challenge, terms }: Match): boolean {
  return findOpen(play, actor, challenge.id) !== undefined && mayMeet(play, actor, challenge, terms);
}

/** Starts the game in this place. `own` is a challenge of the actor's that it makes needless. */
export function seatMatch(
  play: PlayContext,
  actor: Actor,
  match: Match,
  { channelId, fallbackId }: ChannelPlace,
  own?: Challenge,
): SeatedGame {
  const { challenge, terms } = match;
  if (!isStillOn(play, actor, match)) refuse('challengeGone');
  return commit(play, () => {
    if (own) play.store.challenges.remove(requireOpen(play, actor, own.id).id);
    const game = startChallenge(play, actor, { ...challenge, terms }, { ...actor, channelId, fallbackId });
    play.store.sideMessages.handOver(challenge.id, game.id);
    return game;
  });
}

/** What one side left open, the other decides. What both left open is as the challenge says. */
function commonTerms(play: PlayContext, actor: Actor, challenge: Challenge, wishes: Wishes): Terms | undefined {
  const { terms, issuedAt } = challenge;
  if (terms.start !== null) return undefined;
  const offered = rulesFor(terms.ruleSet).variant;
  const variant = wishes.variant ?? offered;
  const control = wishes.control ?? terms.control;
  if (variant !== offered && challenge.wishes?.variant !== null) return undefined;
  if (control !== terms.control && challenge.wishes?.control !== null) return undefined;
  if (control && isLive(control) && play.time.wall() >= issuedAt + LIVE_OPEN_FOR) return undefined;
  return {
    ...terms,
    control,
    ruleSet: variant === offered ? terms.ruleSet : termsFor(play, actor, { variant }).ruleSet,
  };
}

/** Nobody chose this opponent, so a block holds both ways. */
function mayMeet(play: PlayContext, actor: Actor, challenge: Challenge, terms: Terms): boolean {
  return (
    !play.store.blocks.has(actor.userId, challenge.challengerId) &&
    passes(() => requireMayAccept(play, actor, { ...challenge, terms })) &&
    !isBusy(play, { ...challenge, terms })
  );
}

/** Whether this would be a second live game: in any scope, its maker has begun one since they asked, or is due for one. */
export function isBusy(play: PlayContext, { challengerId, issuedAt, terms }: Challenge): boolean {
  if (!terms.control || !isLive(terms.control)) return false;
  if (isInLiveTournament(play, challengerId)) return true;
  const games = readableGames(play, play.store.games.runningAgainstPeople(challengerId));
  return games.some((game) => hasLiveClock(game) && game.startedAt > issuedAt);
}

function passes(guard: () => unknown): boolean {
  try {
    guard();
    return true;
  } catch (error) {
    if (error instanceof Refused) return false;
    throw error;
  }
}
