import { belongsTo } from '../../model/anyGame.js';
import type { SeatedGame } from '../../model/game.js';
import type { Watchable } from '../../model/listing.js';
import { type InSight, isInSight } from '../../model/sight.js';
import { boardOf } from '../boards/owed.js';
import type { Actor, PlayContext } from '../context.js';
import { gameInScope } from '../lookup.js';
import { refuse } from '../problem.js';

// A player may see their own games, and those in channels that they can see.

export const WATCHED_PER_PAGE = 5;

export interface WatchPage {
  readonly games: readonly Watchable[];
  readonly page: number;
  readonly isLast: boolean;
}

/** The scope's running games; or with `playerId`, that player's running and finished ones. */
export function watchPage(
  play: PlayContext,
  actor: Actor,
  inSight: InSight,
  playerId: string | null,
  page: number,
): WatchPage {
  const window = { limit: WATCHED_PER_PAGE + 1, offset: page * WATCHED_PER_PAGE };
  const games = play.store.listings.watchable(actor.userId, actor.scopeId, inSight, playerId, window);
  // Games end while a list is open.
  if (games.length === 0 && page > 0) return watchPage(play, actor, inSight, playerId, 0);
  return { games: games.slice(0, WATCHED_PER_PAGE), page, isLast: games.length <= WATCHED_PER_PAGE };
}

export function gameToWatch(play: PlayContext, actor: Actor, inSight: InSight, id: number): SeatedGame {
  const [game, board] = [gameInScope(play, actor, id), boardOf(play, id)];
  const maySee = belongsTo(game, actor.userId) || (board && isInSight(inSight, board));
  return game.kind === 'game' && maySee ? game : refuse('unknownGame');
}
