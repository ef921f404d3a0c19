import type { VariantId } from '../engine/variant.js';
import { ALL_TIME, type Standing } from '../store/ladders.js';
import type { Member, Results } from '../store/members.js';
import type { Actor, Club } from './club.js';
import { marginOf, ratingAt } from './ratings.js';
import { currentStreak } from './streak.js';

export interface VariantRating {
  readonly variant: VariantId;
  readonly rating: number;
  readonly margin: number;
  readonly history: readonly number[];
  /** Missing for a player who is hidden from the leaderboard. */
  readonly standing: Standing | undefined;
}

export interface Profile {
  readonly member: Member;
  /** The most recently played first. */
  readonly ratings: readonly VariantRating[];
  /** From the asker's side. */
  readonly headToHead: Results | undefined;
  readonly puzzlesSolved: number;
  readonly puzzleStreak: number;
}

function ratingsOf({ store }: Club, userId: string, realmId: string, now: number): VariantRating[] {
  const ladderId = store.ladders.idOf(realmId);
  const stored = ladderId === undefined ? [] : store.ladders.ratingsOf(userId, ladderId);
  return stored
    .sort((a, b) => b.playedAt - a.playedAt)
    .map((row) => ({
      variant: row.variant,
      rating: Math.round(row.rating),
      margin: marginOf(ratingAt(row, now)),
      history: row.history,
      standing: store.ladders.standingOf({ ladderId: row.ladderId, variant: row.variant, season: ALL_TIME }, userId),
    }));
}

export function profileOf(club: Club, { userId: askerId, realmId, now }: Actor, userId: string): Profile | undefined {
  const { members, players } = club.store;
  const member = members.get(userId, realmId);
  if (!member) return undefined;
  const player = players.get(userId);
  return {
    member,
    ratings: ratingsOf(club, userId, realmId, now),
    headToHead: members.against(askerId, realmId, userId),
    puzzlesSolved: player.puzzlesSolved,
    puzzleStreak: currentStreak(player, now),
  };
}
