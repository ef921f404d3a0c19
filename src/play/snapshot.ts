import { BLACK, type Color, WHITE } from '../engine/position.js';
import { type AnyGame, seatsOf } from '../model/anyGame.js';
import { isUser, type Player } from '../model/players.js';
import { isCutOff } from '../model/server.js';
import type { GameSnapshot, Seat } from '../model/snapshot.js';
import { boardOf } from './boards/owed.js';
import type { PlayContext } from './context.js';
import { timeLeft } from './games/clock.js';
import { findGame } from './lookup.js';
import { refuse } from './problem.js';
import { isBeyondMonth } from './ratings/onePartner.js';
import { currentStreak } from './training/streak.js';

export function seatOf({ store }: PlayContext, userId: string, scopeId: string): Seat & Player {
  return { ...store.players.get(userId), id: userId, name: store.members.nameOf(userId, scopeId) ?? null };
}

export function snapshotOf<Shown extends AnyGame>(play: PlayContext, shown: Shown): GameSnapshot<Shown> {
  const game: AnyGame = shown;
  const now = play.time.wall();
  const users = (game.kind === 'game' ? game.seats.filter(isUser) : [game.userId]).map((userId) =>
    seatOf(play, userId, game.scopeId),
  );
  const seat = (color: Color): Seat => {
    const id = seatsOf(game)[color];
    const name = (game.kind === 'record' && game.names[color]) || null;
    return users.find((user) => user.id === id) ?? { id, name, pings: false };
  };
  const readers = users.filter(({ textBoard }) => textBoard).length;
  const server = play.store.servers.get(game.scopeId);
  return {
    game: shown,
    board: boardOf(play, game.id) ?? refuse('unknownGame'),
    seats: [seat(WHITE), seat(BLACK)],
    textReaders: readers === 0 ? 'none' : readers === users.length ? 'all' : 'some',
    theme: server.settings.theme,
    isBeyondMonth: game.kind === 'game' && isBeyondMonth(play.store, game, now),
    canPost: server.presence === 'member',
    isCutOff: isCutOff(server),
    deadline: game.kind === 'game' && game.clock ? now + timeLeft(game, game.clock, play.playTime.now()) : null,
    streak: game.kind === 'puzzle' && game.puzzle.day !== null ? currentStreak(users[0], now) : null,
  };
}

export function loadSnapshot(play: PlayContext, id: number): GameSnapshot | undefined {
  const game = findGame(play, id);
  return game && snapshotOf(play, game);
}
