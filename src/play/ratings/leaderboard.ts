import { VARIANTS, type VariantId } from '../../engine/variant.js';
import { ALL_TIME, type Anchor, monthOf, type Season, type Standing } from '../../model/rating.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { refuse } from '../problem.js';
import { settingsOf } from '../servers/settings.js';
import { marginOf, ratingAt } from './ratings.js';

export const PERIODS = ['all', 'month'] as const;
export type Period = (typeof PERIODS)[number];

const PAGE_SIZE = 10;

export interface Entry extends Standing {
  /** The rating's ±, as it is now. */
  readonly margin: number;
  readonly isCapped: boolean;
}

export interface Leaderboard {
  readonly variant: VariantId;
  /** Those that have players in this period. */
  readonly variants: readonly VariantId[];
  readonly period: Period;
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  readonly standings: readonly Entry[];
  readonly own: Entry | undefined;
  readonly isAskerHidden: boolean;
}

function entryOf(standing: Standing, period: Period, now: number): Entry {
  const margin = marginOf(ratingAt(standing, now));
  return { ...standing, margin, isCapped: period === 'all' && standing.score < Math.round(standing.rating) - margin };
}

/** Without a variant it is the server's, unless only another has players. */
export function leaderboardOf(
  play: PlayContext,
  actor: Actor,
  chosen: VariantId | null,
  period: Period,
  wanted?: { page: number; anchor: Anchor },
): Leaderboard {
  if (!actor.isInstalled) refuse('needsServer');
  const { ladders } = play.store;
  const now = play.time.wall();
  const isAskerHidden = play.store.members.get(actor.userId, actor.scopeId)?.hidden === 1;
  const usual = settingsOf(play, actor).variant;
  const ladderId = ladders.idOf(actor.scopeId);
  if (ladderId === undefined) {
    const variant = chosen ?? usual;
    return { variant, variants: [], period, page: 0, pages: 1, standings: [], own: undefined, isAskerHidden };
  }
  const seasonOf = (variant: VariantId): Season => ({
    ladderId,
    variant,
    season: period === 'all' ? ALL_TIME : monthOf(now),
  });
  const variants = VARIANTS.filter((variant) => ladders.hasPlayers(seasonOf(variant)));
  const variant = chosen ?? (variants.includes(usual) ? usual : (variants[0] ?? usual));
  const season = seasonOf(variant);
  const pages = Math.max(1, Math.ceil(ladders.playersAbove(season, Number.MIN_SAFE_INTEGER) / PAGE_SIZE));
  const anchored = wanted && wanted.page > 0 ? ladders.page(season, PAGE_SIZE, wanted.anchor) : [];
  // The board may have shrunk since the button was drawn.
  const page = wanted && anchored.length > 0 ? Math.min(wanted.page, pages - 1) : 0;
  const standings = (page > 0 ? anchored : ladders.page(season, PAGE_SIZE)).map((row) => entryOf(row, period, now));
  const own = ladders.standingOf(season, actor.userId);
  return { variant, variants, period, page, pages, standings, own: own && entryOf(own, period, now), isAskerHidden };
}

/** Every rating in the server starts afresh. The games stay. */
export function resetLeaderboard(play: PlayContext, actor: Actor): void {
  commit(play, () => play.store.ladders.retire(actor.scopeId));
}
