import { VARIANTS } from '../../engine/variant.js';
import type { Ladder } from '../../model/rating.js';
import { type Archive, monthOf } from '../../model/rating.js';
import { type Actor, commit, type PlayContext } from '../context.js';

export const MAX_ARCHIVES = 12;

/** Newest first. */
export function archivesOf({ store }: PlayContext, scopeId: string): Archive[] {
  return store.seasons.laddersOf(scopeId).filter((ladder): ladder is Archive => ladder.archivedAt !== null);
}

/** Those that have players, on the leaderboard in use or in an archive, newest first. */
export function pastMonthsOf(play: PlayContext, scopeId: string): string[] {
  return play.store.seasons.laddersOf(scopeId).flatMap((ladder) => monthsEndedOn(play, ladder));
}

function monthsEndedOn({ store, time }: PlayContext, { id, archivedAt }: Ladder): string[] {
  return store.seasons.monthsOf(id).filter((month) => month < monthOf(archivedAt ?? time.wall()));
}

/** Every rating in the server starts afresh, and what there was is archived. The games stay. */
export function resetLeaderboard(play: PlayContext, { scopeId }: Actor): void {
  commit(play, () => {
    play.store.seasons.archive(scopeId, play.time.wall());
    for (const archive of archivesOf(play, scopeId).slice(MAX_ARCHIVES)) dropArchive(play, scopeId, archive);
  });
}

/** Its champions keep their trophies. */
function dropArchive(play: PlayContext, scopeId: string, archive: Archive): void {
  const { seasons, trophies } = play.store;
  for (const month of monthsEndedOn(play, archive)) {
    for (const variant of VARIANTS) {
      const season = { ladderId: archive.id, variant, season: month };
      const score = seasons.topScore(season);
      if (score !== undefined) trophies.addMonth(scopeId, season, score);
    }
  }
  seasons.retire(archive.id);
}
