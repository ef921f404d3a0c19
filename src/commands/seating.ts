import { channelMention } from 'discord.js';
import type { Context } from '../discord/context.js';
import { userName } from '../discord/views/names.js';
import { opposite } from '../engine/position.js';
import type { Challenge } from '../model/challenge.js';
import type { SeatedGame } from '../model/game.js';
import { type ChannelPlace, isInSight } from '../model/sight.js';
import { requireSeat } from '../play/games/guards.js';
import { requireMayAccept, withdrawChallenge } from '../play/lobby/challenges.js';
import { isBusy, type Match, seatMatch } from '../play/lobby/matching.js';
import { refuse } from '../play/problem.js';
import { isAllowedChannel } from '../play/servers/settings.js';
import { snapshotOf } from '../play/snapshot.js';
import { giveThreadElsewhere, showFirstBoard } from './firstBoard.js';

/** A channel that both can see: this one, or else the one where the other is waiting. */
export async function placeFor(
  context: Context,
  { challenge, place }: Omit<Match, 'terms'>,
): Promise<ChannelPlace | undefined> {
  const { play, actor } = context;
  const { sight } = context.services;
  const theirs = await sight.ofMember(actor.scopeId, challenge.challengerId);
  if (theirs === 'left') return void withdrawChallenge(play, challenge);
  // Without Discord's word, they can still be expected to see the channel in which they asked.
  const theySee = (where: ChannelPlace): boolean =>
    theirs === 'unknown' ? where.channelId === place.channelId : isInSight(theirs, where);
  // To have asked in a private thread is to be in it.
  const here = place.channelId === actor.channelId ? { ...place, fallbackId: actor.parentId } : actor;
  if (theySee(here)) return actor;
  const isAllowed = isAllowedChannel(play, { ...actor, channelId: place.channelId, parentId: place.fallbackId });
  return isAllowed && theySee(place) && isInSight(context.inSight(), place) && sight.mayPost(place) ? place : undefined;
}

/** For the Accept of a wait, whose player may since have begun a live game, or lost sight of its channel. */
export async function requireMaySitHere(context: Context, wait: Challenge): Promise<void> {
  const { play, actor } = context;
  requireMayAccept(play, actor, wait);
  if (isBusy(play, wait) || !(await placeFor(context, { challenge: wait, place: actor }))) refuse('challengesOff');
}

/** `own` is a challenge of the actor's that the game makes needless. */
export async function seat(context: Context, match: Match, place: ChannelPlace, own?: Challenge): Promise<SeatedGame> {
  const game = seatMatch(context.play, context.actor, match, place, own);
  if (place.channelId !== context.actor.channelId) await giveThreadElsewhere(context, game, place.channelId);
  return game;
}

/** Pings both players of a game that neither chose. In another channel, its board does that when it is delivered. */
export function announceSeating(context: Context, game: SeatedGame): Promise<void> {
  const { play, actor } = context;
  const { board, seats } = snapshotOf(play, game);
  const color = requireSeat(game, actor);
  if (board.channelId === actor.channelId) return showFirstBoard(context, game, 'below', [color]);
  return context.replyPrivately((t) => ({
    content: t('lobby.seatedElsewhere', {
      name: userName(seats[opposite(color)].name ?? t('names.anonymous')),
      channel: channelMention(board.channelId),
    }),
  }));
}
