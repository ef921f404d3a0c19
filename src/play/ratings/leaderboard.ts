import type { VariantId } from '../../engine/variant.js';
import { ALL_TIME, type Anchor, type Standing } from '../../model/rating.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { refuse } from '../problem.js';
import { monthOf } from './ratings.js';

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
  play: PlayContext,
  actor: Actor,
  variant: VariantId,
  period: Period,
  wanted?: { page: number; anchor: Anchor },
): Leaderboard {
  if (!actor.isInstalled) refuse('needsServer');
  const { ladders } = play.store;
  const isAskerHidden = play.store.members.get(actor.userId, actor.scopeId)?.hidden === 1;
  const ladderId = ladders.idOf(actor.scopeId);
  if (ladderId === undefined)
    return { variant, period, page: 0, pages: 1, standings: [], own: undefined, isAskerHidden };
  const season = { ladderId, variant, season: period === 'all' ? ALL_TIME : monthOf(play.time.wall()) };
  const pages = Math.max(1, Math.ceil(ladders.playersAbove(season, Number.MIN_SAFE_INTEGER) / PAGE_SIZE));
  const anchored = wanted && wanted.page > 0 ? ladders.page(season, PAGE_SIZE, wanted.anchor) : [];
  // The board may have shrunk since the button was drawn.
  const page = wanted && anchored.length > 0 ? Math.min(wanted.page, pages - 1) : 0;
  const standings = page > 0 ? anchored : ladders.page(season, PAGE_SIZE);
  return { variant, period, page, pages, standings, own: ladders.standingOf(season, actor.userId), isAskerHidden };
}

/** Hides a player from the server's leaderboards, or shows them again. */
export function setHidden(play: PlayContext, { scopeId }: Actor, userId: string, hidden: boolean): void {
  const { members, ladders } = play.store;
  if (!members.get(userId, scopeId)) refuse('notRanked');
  commit(play, () => {
    members.setHidden(userId, scopeId, hidden);
    ladders.setHidden(ladders.open(scopeId), userId, hidden);
  });
}

/** As many as fit the settings page. */
const HIDDEN_LISTED = 20;

export function hiddenNames(play: PlayContext, actor: Actor): string[] {
  return play.store.members.hiddenIn(actor.scopeId, HIDDEN_LISTED);
}

/** Every rating in the server starts afresh. The games stay. */
export function resetLeaderboard(play: PlayContext, actor: Actor): void {
  commit(play, () => play.store.ladders.retire(actor.scopeId));
}
