import { type AnyGame, isBetweenPeople, isOver } from '../../model/anyGame.js';
import { NO_REVISION, type Origin, type Place } from '../../model/board.js';
import type { SeatedGame } from '../../model/game.js';
import type { PlayContext } from '../context.js';
import { nextAlarm } from './clock.js';

/** Where a first board is to go. With `messageId`, it takes the place of that message. */
export type Destination = Place & Partial<Origin> & { readonly messageId?: string | null };

/** Gives something new its board, which is owed until it has been shown. */
export function announceNew(play: PlayContext, game: AnyGame, destination: Destination): void {
  const { channelId, fallbackId, locale, messageId = null, originId = null, originMessageId = null } = destination;
  play.store.boards.add({
    id: game.id,
    channelId,
    fallbackId,
    messageId,
    locale,
    latestRevision: game.revision,
    shownRevision: NO_REVISION,
    seenRevision: NO_REVISION,
    owedSince: play.playTime.now(),
    notice: null,
    copyColor: null,
    copyChannelId: null,
    originId,
    originMessageId,
  });
  play.events.changed(game);
}

/** Notes, in the transaction of the change itself, that the board is now behind. */
export function announceChange(play: PlayContext, game: AnyGame): void {
  const notice = isOver(game) && isBetweenPeople(game) ? 'ending' : null;
  play.store.boards.markBehind(game.id, game.revision, play.playTime.now(), notice);
  play.store.sideMessages.markDue(game.id);
  play.events.changed(game);
}

/** For a change that the board does not show. */
export function saveGame(play: PlayContext, game: SeatedGame): SeatedGame {
  play.store.games.save(game, game.ending ? null : nextAlarm(game).at);
  return game;
}

/** For a change that the board shows, but that leaves its buttons as good as they were. */
export function saveAndRedraw(play: PlayContext, game: SeatedGame): SeatedGame {
  play.store.boards.markOwed(game.id, play.playTime.now());
  play.store.sideMessages.markDue(game.id);
  play.events.changed(game);
  return saveGame(play, game);
}

/** For a change to the position, or to the turn in the making. */
export function saveRevision(play: PlayContext, changed: SeatedGame): SeatedGame {
  const game = { ...changed, revision: changed.revision + 1 };
  // A clock that waits gets its alarm in a moment, when it starts. Until then the last one, which is no later, will do.
  if (!game.ending && game.clock?.since === null) play.store.games.save(game);
  else saveGame(play, game);
  announceChange(play, game);
  return game;
}
