import { currentPosition } from '../engine/game.js';
import { WHITE } from '../engine/position.js';
import { isLive } from './clock.js';
import { policyOf, type SeatedGame } from './game.js';
import { ANONYMOUS, COMPUTER, type Pair } from './players.js';
import type { PuzzleAttempt } from './puzzle.js';
import type { ImportedRecord } from './record.js';

/** Whatever a game number may stand for. Each has a board. */
export type AnyGame = SeatedGame | PuzzleAttempt | ImportedRecord;

/** What can be replayed, reviewed and exported. A puzzle cannot, since that would spoil it. */
export type StudiedGame = SeatedGame | ImportedRecord;

/** Who moves each side. */
export function seatsOf(game: AnyGame): Pair<string> {
  if (game.kind === 'game') return game.seats;
  if (game.kind === 'record') return [ANONYMOUS, ANONYMOUS];
  return game.positions[0].turn === WHITE ? [game.userId, COMPUTER] : [COMPUTER, game.userId];
}

export function belongsTo(game: AnyGame, userId: string): boolean {
  return game.kind === 'game' ? game.seats.includes(userId) : game.userId === userId;
}

export function isOver(game: AnyGame): boolean {
  return (game.kind === 'puzzle' ? game.result : game.ending) !== null;
}

/** Nobody, once it is over. */
export function seatToMove(game: AnyGame): string | undefined {
  return isOver(game) ? undefined : seatsOf(game)[currentPosition(game).turn];
}

export function isComputerToMove(game: AnyGame): boolean {
  return seatToMove(game) === COMPUTER;
}

export function isBetweenPeople(game: AnyGame): boolean {
  return game.kind === 'game' && policyOf(game).isBetweenPeople;
}

export function hasLiveClock(game: AnyGame): boolean {
  return game.kind === 'game' && game.clock !== null && isLive(game.clock.control);
}

/** A puzzle's board is for its solver alone. */
export function hasPrivateBoard(game: AnyGame): boolean {
  return game.kind === 'puzzle';
}
