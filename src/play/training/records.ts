import { outcomeOf } from '../../engine/game.js';
import { NO_MOVE } from '../../engine/move.js';
import type { GameRecord } from '../../engine/record.js';
import { type ImportedRecord, parseTermination } from '../../model/record.js';
import { enrol } from '../accounts/names.js';
import { type Actor, commit, type PlayContext } from '../context.js';
import { announceNew } from '../games/save.js';
import { refuse } from '../problem.js';
import { requireAllowedChannel } from '../servers/settings.js';

/** For one user, in all scopes. */
export const MAX_IMPORTS = 500;
/** What is left when a user at the limit makes room. */
export const IMPORTS_KEPT = 400;

/** As long as a Discord display name. */
const LONGEST_NAME = 32;
const LONGEST_TAG = 100;

export function importRecord(play: PlayContext, actor: Actor, read: GameRecord): ImportedRecord {
  const { game, variations, tags, winner } = read;
  const { userId, scopeId } = actor;
  requireAllowedChannel(play, actor);
  if (play.store.records.countOf(userId) >= MAX_IMPORTS) refuse({ reason: 'tooManyImports', limit: MAX_IMPORTS });
  const startedAt = play.time.wall();
  return commit(play, () => {
    enrol(play, actor);
    const record: ImportedRecord = {
      ...game,
      variations,
      kind: 'record',
      id: play.store.numbers.take(scopeId, startedAt),
      scopeId,
      startedAt,
      draft: NO_MOVE,
      revision: 0,
      userId,
      names: [tagText(tags.White, LONGEST_NAME), tagText(tags.Black, LONGEST_NAME)],
      event: tagText(tags.Event, LONGEST_TAG),
      date: tagText(tags.Date, LONGEST_TAG),
      ending: {
        reason: outcomeOf(game)?.rule ?? parseTermination(tags.Termination ?? '', winner),
        winner: winner ?? null,
      },
    };
    play.store.records.add(record);
    announceNew(play, record, actor);
    return record;
  });
}

/** PGN writes `?` for what is not known. */
function tagText(tag: string | undefined, longest: number): string {
  return [...(tag ?? '').trim().replace(/^\?$/, '')].slice(0, longest).join('');
}

export function deleteOldImports(play: PlayContext, actor: Actor): void {
  commit(play, () => play.store.records.keepNewest(actor.userId, IMPORTS_KEPT));
}
