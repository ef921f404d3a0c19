import type { VariantId } from '../../engine/variant.js';
import type { Member, Results } from '../../model/players.js';
import { ALL_TIME, type Standing } from '../../model/rating.js';
import type { Trophy } from '../../model/trophy.js';
import type { Actor, PlayContext } from '../context.js';
import { marginOf, ratingAt } from '../ratings/ratings.js';
import { trophiesOf } from '../seasons/trophies.js';
import { currentStreak } from '../training/streak.js';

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
  readonly trophies: readonly Trophy[];
  readonly puzzlesSolved: number;
  readonly puzzleStreak: number;
  readonly puzzleRating: Pick<VariantRating, 'rating' | 'margin'> | null;
}

function ratingsOf({ store }: PlayContext, userId: string, scopeId: string, now: number): VariantRating[] {
  const ladderId = store.ladders.idOf(scopeId);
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

export function profileOf(play: PlayContext, { userId: askerId, scopeId }: Actor, userId: string): Profile | undefined {
  const { members, players } = play.store;
  const member = members.get(userId, scopeId);
  if (!member) return undefined;
  const now = play.time.wall();
  const player = players.get(userId);
  const solver = player.puzzleRating;
  return {
    member,
    ratings: ratingsOf(play, userId, scopeId, now),
    headToHead: members.against(askerId, scopeId, userId),
    trophies: trophiesOf(play, member),
    puzzlesSolved: player.puzzlesSolved,
    puzzleStreak: currentStreak(player, now),
    puzzleRating: solver && { rating: Math.round(solver.rating), margin: marginOf(ratingAt(solver, now)) },
  };
}
