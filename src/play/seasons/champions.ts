import { VARIANTS, type VariantId } from '../../engine/variant.js';
import type { Ladder } from '../../model/rating.js';
import { type Champion, endOfMonth } from '../../model/rating.js';
import type { PlayContext } from '../context.js';

// Champions are read from the standings, so they follow when a player is hidden or erased, or a result is changed.

/** Of those who share a title, this many are named and get the role. All have the trophy. */
const MAX_NAMED = 10;

/** Who won a month in one variant. */
export interface Title {
  readonly variant: VariantId;
  readonly points: number;
  readonly champions: readonly Champion[];
  /** How many share it, named or not. */
  readonly count: number;
}

/** A month is won on the leaderboard that was in use as it ended: a reset starts the month afresh. */
export function ladderOfMonth({ store }: PlayContext, scopeId: string, month: string): Ladder | undefined {
  const end = endOfMonth(month);
  return store.seasons.laddersOf(scopeId).findLast(({ archivedAt }) => archivedAt === null || archivedAt >= end);
}

export function titlesOf(play: PlayContext, scopeId: string, month: string): Title[] {
  const { seasons, ladders } = play.store;
  const ladder = ladderOfMonth(play, scopeId, month);
  if (!ladder) return [];
  return VARIANTS.flatMap((variant) => {
    const season = { ladderId: ladder.id, variant, season: month };
    const score = seasons.topScore(season);
    if (score === undefined) return [];
    const champions = seasons.playersWith(season, score, scopeId, MAX_NAMED);
    return { variant, points: score / 2, champions, count: ladders.playersAbove(season, score - 1) };
  });
}
