import { VARIANTS, type VariantId } from '../../engine/variant.js';
import { ALL_TIME, type Anchor, type Archive, monthOf, type Season, type Standing } from '../../model/rating.js';
import type { Actor, PlayContext } from '../context.js';
import { refuse } from '../problem.js';
import { archivesOf, pastMonthsOf } from '../seasons/archives.js';
import { settingsOf } from '../servers/settings.js';
import { marginOf, ratingAt } from './ratings.js';

const PAGE_SIZE = 10;

export interface Entry extends Standing {
  /** The rating's ±, as it is now, or as it was at the reset. */
  readonly margin: number;
  readonly isCapped: boolean;
}

/** Which of a server's leaderboards is wanted. */
export interface Shelf {
  /** `ALL_TIME`, or a month. */
  readonly season: string;
  /** `null` for the leaderboard in use. */
  readonly archiveId: number | null;
}

export interface Leaderboard extends Shelf {
  readonly variant: VariantId;
  /** Those that have players in this season. */
  readonly variants: readonly VariantId[];
  /** The month that it is, or in which the archive was made. */
  readonly latestMonth: string;
  readonly pastMonths: readonly string[];
  readonly archives: readonly Archive[];
  /** From 0. */
  readonly page: number;
  readonly pages: number;
  readonly standings: readonly Entry[];
  readonly own: Entry | undefined;
  readonly isAskerHidden: boolean;
}

function entryOf(standing: Standing, season: string, time: number): Entry {
  const margin = marginOf(ratingAt(standing, time));
  const isCapped = season === ALL_TIME && standing.score < Math.round(standing.rating) - margin;
  return { ...standing, margin, isCapped };
}

/** The variant is the `chosen` one. Without one it is the `preferred` or the server's, unless only another has players. */
export function leaderboardOf(
  play: PlayContext,
  actor: Actor,
  shelf: Shelf,
  {
    chosen,
    preferred,
    place,
  }: { chosen?: VariantId | null; preferred?: VariantId; place?: { page: number; anchor: Anchor } },
): Leaderboard {
  if (!actor.isInstalled) refuse('needsServer');
  const { ladders, members } = play.store;
  const archives = archivesOf(play, actor.scopeId);
  const archive =
    shelf.archiveId === null ? undefined : (archives.find(({ id }) => id === shelf.archiveId) ?? refuse('archiveGone'));
  const time = archive?.archivedAt ?? play.time.wall();
  const isAskerHidden = members.get(actor.userId, actor.scopeId)?.hidden === 1;
  const pastMonths = pastMonthsOf(play, actor.scopeId);
  const common = { ...shelf, archives, pastMonths, latestMonth: monthOf(time), isAskerHidden };
  const usual = preferred ?? settingsOf(play, actor).variant;
  const ladderId = archive?.id ?? ladders.idOf(actor.scopeId);
  if (ladderId === undefined) {
    const variant = chosen ?? usual;
    return { ...common, variant, variants: [], page: 0, pages: 1, standings: [], own: undefined };
  }
  const seasonOf = (variant: VariantId): Season => ({ ladderId, variant, season: shelf.season });
  const variants = VARIANTS.filter((variant) => ladders.hasPlayers(seasonOf(variant)));
  const variant = chosen ?? (variants.includes(usual) ? usual : (variants[0] ?? usual));
  const season = seasonOf(variant);
  const pages = Math.max(1, Math.ceil(ladders.playersAbove(season, Number.MIN_SAFE_INTEGER) / PAGE_SIZE));
  const anchored = place && place.page > 0 ? ladders.page(season, PAGE_SIZE, place.anchor) : [];
  // The board may have shrunk since the button was drawn.
  const page = place && anchored.length > 0 ? Math.min(place.page, pages - 1) : 0;
  const rows = page > 0 ? anchored : ladders.page(season, PAGE_SIZE);
  const own = ladders.standingOf(season, actor.userId);
  return {
    ...common,
    variant,
    variants,
    page,
    pages,
    standings: rows.map((row) => entryOf(row, shelf.season, time)),
    own: own && entryOf(own, shelf.season, time),
  };
}
