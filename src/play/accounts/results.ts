import { COLORS, opposite } from '../../engine/position.js';
import { isCounted, resultFor } from '../../model/ending.js';
import { type FinishedGame, policyOf } from '../../model/game.js';
import { COMPUTER, isUser } from '../../model/players.js';
import { makeStart } from '../../model/start.js';
import type { Store } from '../../store/store.js';

const GAMES_AT_A_TIME = 100;

/** Adds a result to what its players' profiles show. */
export function creditPlayers({ members }: Store, game: FinishedGame): void {
  const { seats, scopeId, level, ending } = game;
  const { winner } = ending;
  if (!isCounted(ending)) return;
  if (policyOf(game).isBetweenPeople) {
    for (const color of COLORS.filter((side) => isUser(seats[side]))) {
      members.addResult(seats[color], scopeId, seats[opposite(color)], resultFor(color, winner));
    }
  }
  if (level === null || winner === null || !isUser(seats[winner])) return;
  // White wins Three Men's Morris by force, so beating a level there proves nothing.
  if (makeStart(game) === null && !game.rules.firstMillWins) members.addLevelBeaten(seats[winner], scopeId, level);
}

/** Puts the new result of a game between people in the place of its old one. */
export function recreditPlayers(store: Store, old: FinishedGame, changed: FinishedGame): void {
  const { seats, scopeId, ending } = old;
  creditPlayers(store, changed);
  for (const color of COLORS.filter((side) => isUser(seats[side]))) {
    const [userId, rivalId] = [seats[color], seats[opposite(color)]];
    if (isCounted(ending)) store.members.removeResult(userId, scopeId, rivalId, resultFor(color, ending.winner));
    store.members.setStreak(userId, scopeId, countStreak(store, userId, scopeId));
  }
}

function countStreak({ listings }: Store, userId: string, scopeId: string): number {
  let streak = 0;
  for (let offset = 0; ; offset += GAMES_AT_A_TIME) {
    const games = listings.finished(userId, scopeId, GAMES_AT_A_TIME, offset);
    if (games.length === 0) return streak;
    for (const { kind, opponentId, reason, winner, color } of games) {
      if (kind !== 'game' || opponentId === COMPUTER || !reason || !isCounted({ reason })) continue;
      if (winner !== color) return streak;
      streak++;
    }
  }
}
