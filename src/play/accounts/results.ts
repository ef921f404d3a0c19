import { COLORS, opposite } from '../../engine/position.js';
import { hasResult, resultFor } from '../../model/ending.js';
import { type FinishedGame, policyOf } from '../../model/game.js';
import { isUser } from '../../model/players.js';
import { makeStart } from '../../model/start.js';
import type { Store } from '../../store/store.js';

/** Adds a result to what its players' profiles show. */
export function creditPlayers({ members }: Store, game: FinishedGame): void {
  const { seats, scopeId, level, ending } = game;
  const { winner } = ending;
  if (!hasResult(ending)) return;
  if (policyOf(game).isBetweenPeople) {
    for (const color of COLORS) {
      members.addResult(seats[color], scopeId, seats[opposite(color)], resultFor(color, winner));
    }
  }
  if (level === null || winner === null || !isUser(seats[winner])) return;
  // White wins Three Men's Morris by force, so beating a level there proves nothing.
  if (makeStart(game) === null && !game.rules.firstMillWins) members.addLevelBeaten(seats[winner], scopeId, level);
}
