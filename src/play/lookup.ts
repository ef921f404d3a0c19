import type { AnyGame, StudiedGame } from '../model/anyGame.js';
import type { Pairing } from '../model/listing.js';
import { isWaitingForMe, type Listing } from '../model/listing.js';
import { boardOf } from './boards/owed.js';
import type { Actor, PlayContext } from './context.js';
import { refuse } from './problem.js';

// Nothing here changes anything.

export function findGame({ store }: PlayContext, id: number): AnyGame | undefined {
  return store.games.get(id) ?? store.puzzleAttempts.get(id) ?? store.records.get(id);
}

export function gameInScope(play: PlayContext, actor: Actor, id: number): AnyGame {
  const game = findGame(play, id);
  return game?.scopeId === actor.scopeId ? game : refuse('unknownGame');
}

/** After a backup is restored, numbers are given out again. A message from before a game began is not about it. */
export function gameOfMessage(play: PlayContext, actor: Actor, id: number, messageId: string): AnyGame {
  const game = gameInScope(play, actor, id);
  const { originId, originMessageId } = boardOf(play, id) ?? {};
  return originId && messageId !== originMessageId && BigInt(messageId) < BigInt(originId)
    ? refuse('unknownGame')
    : game;
}

/** The actor's running games and open puzzle, those that wait for them first. */
export function runningGames({ store }: PlayContext, actor: Actor): Listing[] {
  const games = store.listings.running(actor.userId, actor.scopeId);
  return games.sort((a, b) => Number(isWaitingForMe(b)) - Number(isWaitingForMe(a)));
}

export function finishedGames({ store }: PlayContext, actor: Actor, limit: number, offset = 0): Listing[] {
  return store.listings.finished(actor.userId, actor.scopeId, limit, offset);
}

/** The running games of the actor's channel in which they do not play. */
export function gamesToWatch({ store }: PlayContext, { userId, scopeId, channelId }: Actor): Pairing[] {
  return store.listings.onShow(scopeId, channelId).filter(({ seats }) => !seats.includes(userId));
}

export function requireStudied(game: AnyGame): StudiedGame {
  return game.kind === 'puzzle' ? refuse('unknownGame') : game;
}
