import { VARIANTS } from '../../engine/variant.js';
import { type Archive, monthOf } from '../../model/rating.js';
import { type Actor, commit, type PlayContext } from '../context.js';

export const MAX_ARCHIVES = 12;

/** Newest first. */
export function archivesOf({ store }: PlayContext, scopeId: string): Archive[] {
  return store.seasons.laddersOf(scopeId).filter((ladder): ladder is Archive => ladder.archivedAt !== null);
}

/** Every rating in the server starts afresh, and what there was is archived. The games stay. */
export function resetLeaderboard(play: PlayContext, { scopeId }: Actor): void {
  commit(play, () => {
    play.store.seasons.archive(scopeId, play.time.wall());
    for (const archive of archivesOf(play, scopeId).slice(MAX_ARCHIVES)) dropArchive(play, scopeId, archive);
  });
}

/** Its champions keep their trophies. */
function dropArchive({ store }: PlayContext, scopeId: string, { id, archivedAt }: Archive): void {
  const { seasons, trophies } = store;
  for (const month of seasons.monthsOf(id).filter((month) => month < monthOf(archivedAt))) {
    for (const variant of VARIANTS) {
      const season = { ladderId: id, variant, season: month };
      const score = seasons.topScore(season);
      if (score !== undefined) trophies.addMonth(scopeId, season, score);
    }
  }
  seasons.retire(id);
}
