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
import { tournamentOfGame } from './tournaments/lookup.js';
import { currentStreak } from './training/streak.js';

export function seatOf({ store }: PlayContext, userId: string, scopeId: string): Seat & Player {
  const player = store.players.get(userId);
  const { name = null, locale = null } = store.members.lastSeen(userId, scopeId) ?? {};
  return { ...player, id: userId, name, locale: player.language ?? locale };
}

export function snapshotOf<Kind extends AnyGame>(play: PlayContext, shown: Kind): GameSnapshot<Kind> {
  const game: AnyGame = shown;
  const now = play.time.wall();
  const users = (game.kind === 'game' ? game.seats.filter(isUser) : [game.userId]).map((userId) =>
    seatOf(play, userId, game.scopeId),
  );
  const seat = (color: Color): Seat => {
    const id = seatsOf(game)[color];
    const name = (game.kind === 'record' && game.names[color]) || null;
    return users.find((user) => user.id === id) ?? { id, name, pings: false, locale: null };
  };
  const readers = users.filter(({ textBoard }) => textBoard).length;
  const server = play.store.servers.get(game.scopeId);
  const left = game.kind === 'game' && game.clock ? timeLeft(game, game.clock, play.playTime.now()) : null;
  return {
    game: shown,
    board: boardOf(play, game.id) ?? refuse('unknownGame'),
    seats: [seat(WHITE), seat(BLACK)],
    textReaders: readers === 0 ? 'none' : readers === users.length ? 'all' : 'some',
    tournament: game.kind === 'game' ? tournamentOfGame(play, game) : null,
    theme: server.settings.theme,
    serverLocale: server.settings.language ?? server.locale,
    isBeyondMonth: game.kind === 'game' && isBeyondMonth(play.store, game, now),
    canPost: server.presence === 'member',
    isCutOff: isCutOff(server),
    timeLeft: left,
    deadline: left === null ? null : now + left,
    streak: game.kind === 'puzzle' && game.puzzle.day !== null ? currentStreak(users[0], now) : null,
  };
}

export function loadSnapshot(play: PlayContext, id: number): GameSnapshot | undefined {
  const game = findGame(play, id);
  return game && snapshotOf(play, game);
}
