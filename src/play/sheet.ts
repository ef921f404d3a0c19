import { BLACK, type Color, WHITE } from '../engine/position.js';
import { ANONYMOUS, COMPUTER, type Match, type Pair } from '../store/match.js';
import { deadlineOf } from './clock.js';
import type { Club } from './club.js';
import { currentStreak } from './streak.js';

// Views may not import the store, so what they need of its vocabulary passes through here.
export type { Challenge, Terms } from '../store/challenges.js';
export type { Listing } from '../store/listings.js';
export type { Ending, Match, Offer, Place, TimeControl } from '../store/match.js';
export { COMPUTER } from '../store/match.js';
export type { Results } from '../store/members.js';

export interface Seat {
  readonly id: string;
  /** `null` for the computer and for a player who erased their data. */
  readonly name: string | null;
  readonly isUser: boolean;
  readonly pings: boolean;
  readonly textBoard: boolean;
}

/** A match with all that it takes to show it. */
export interface Sheet {
  readonly match: Match;
  readonly seats: Pair<Seat>;
  /** In wall time. */
  readonly deadline: number;
  readonly theme: string;
  /** The solver's run of daily puzzles, once this one is solved. */
  readonly streak?: number;
}

export function isUser(playerId: string): boolean {
  return playerId !== COMPUTER && playerId !== ANONYMOUS;
}

export function seatOf({ store }: Club, id: string, realmId: string): Seat {
  if (!isUser(id)) return { id, name: null, isUser: false, pings: false, textBoard: false };
  const { pings, textBoard } = store.players.get(id);
  return { id, name: store.members.nameOf(id, realmId) ?? null, isUser: true, pings, textBoard };
}

export function sheetOf(club: Club, match: Match, now: number): Sheet {
  const seat = (color: Color): Seat => {
    const seated = seatOf(club, match.players[color], match.realmId);
    return match.names ? { ...seated, name: match.names[color] || null, pings: false } : seated;
  };
  const solver = match.ending && match.puzzle?.day ? match.players.find(isUser) : undefined;
  return {
    match,
    seats: [seat(WHITE), seat(BLACK)],
    deadline: club.uptime.wallTime(deadlineOf(match), now),
    theme: club.store.servers.settingsOf(match.realmId).theme,
    streak: solver === undefined ? undefined : currentStreak(club.store.players.get(solver), now),
  };
}

export function loadSheet(club: Club, id: number, now: number): Sheet | undefined {
  const match = club.store.matches.get(id);
  return match && sheetOf(club, match, now);
}
