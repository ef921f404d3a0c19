import type { VariantId } from '../engine/variant.js';
import { ALL_TIME, type Anchor, type Standing } from '../store/ladders.js';
import type { Actor, Club } from './club.js';
import { refuse } from './problem.js';
import { monthOf } from './ratings.js';

export type { Anchor, Standing };

export const PERIODS = ['all', 'month'] as const;
export type Period = (typeof PERIODS)[number];

const PAGE_SIZE = 10;

export interface Leaderboard {
  readonly variant: VariantId;
  readonly period: Period;
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  readonly standings: readonly Standing[];
  readonly own: Standing | undefined;
  readonly isAskerHidden: boolean;
}

export function leaderboardOf(
  club: Club,
  actor: Actor,
  variant: VariantId,
  period: Period,
  wanted?: { page: number; anchor: Anchor },
): Leaderboard {
  if (!actor.atHome) refuse('needsServer');
  const { ladders } = club.store;
  const isAskerHidden = club.store.members.get(actor.userId, actor.realmId)?.hidden === 1;
  const ladderId = ladders.idOf(actor.realmId);
  if (ladderId === undefined)
    return { variant, period, page: 0, pages: 1, standings: [], own: undefined, isAskerHidden };
  const season = { ladderId, variant, season: period === 'all' ? ALL_TIME : monthOf(actor.now) };
  const pages = Math.max(1, Math.ceil(ladders.playersAbove(season, Number.MIN_SAFE_INTEGER) / PAGE_SIZE));
  const anchored = wanted && wanted.page > 0 ? ladders.page(season, PAGE_SIZE, wanted.anchor) : [];
  // The board may have shrunk since the button was drawn.
  const page = wanted && anchored.length > 0 ? Math.min(wanted.page, pages - 1) : 0;
  const standings = page > 0 ? anchored : ladders.page(season, PAGE_SIZE);
  return { variant, period, page, pages, standings, own: ladders.standingOf(season, actor.userId), isAskerHidden };
}
