import { setImmediate } from 'node:timers/promises';
import { PERSONAL_TABLES } from '../../store/personalData.js';
import type { PlayContext } from '../context.js';

/** Characters of JSON. Discord takes 10 MiB, and only one part is in memory at a time. */
const PART_SIZE = 8_000_000;
const ROWS_BETWEEN_BREAKS = 100;

export interface DataPart {
  /** A whole JSON document. */
  readonly json: string;
  readonly isLast: boolean;
}

/** Everything stored about a user, in every scope, but for who blocked them. The first part begins with what is not a game. */
export async function* dataOf({ store }: PlayContext, userId: string): AsyncGenerator<DataPart> {
  let part: Record<string, unknown> = {
    id: userId,
    profile: store.players.get(userId),
    places: store.members.everywhere(userId),
    headToHead: store.members.rivalsOf(userId),
    ...store.ladders.everythingOf(userId),
    ...store.trophies.everythingOf(userId),
    roleGrants: store.roleGrants.of(userId),
    challenges: store.challenges
      .naming(userId)
      .map((challenge) => ({ ...challenge, message: store.sideMessages.ofChallenge(challenge.id) })),
    pairings: store.pairings.naming(userId),
    rulings: store.rulings.naming(userId),
    tournamentsOrganised: store.tournaments.organisedBy(userId),
    entries: store.entrants.everywhere(userId).map((entry) => ({
      ...entry,
      tournament: store.tournaments.get(entry.tournamentId)?.name,
      pairings: store.tournamentPairings.ofEntrant(entry.tournamentId, entry.number),
    })),
    analyses: store.analyses.of(userId),
    puzzlesSeen: store.puzzleRatings.seenBy(userId).map((position) => ({ userId, position })),
    blocks: store.blocks.madeBy(userId),
    strikes: store.strikes.naming(userId),
    hiddenMarks: store.hiddenMarks.of(userId),
    erasures: store.erasures.of(userId),
  };
  let size = makeJson(part).length;
  for (const table of PERSONAL_TABLES) {
    let rows: object[] = [];
    part[table] = rows;
    for (const [index, id] of store.personalData.idsOf(userId, table).entries()) {
      if (index % ROWS_BETWEEN_BREAKS === ROWS_BETWEEN_BREAKS - 1) await setImmediate();
      const row = store.personalData.rowOf(table, id);
      if (!row) continue;
      if (size > PART_SIZE) {
        yield { json: makeJson(part), isLast: false };
        rows = [];
        part = { id: userId, [table]: rows };
        size = 0;
      }
      rows.push(row);
      size += makeJson([[row]]).length;
    }
  }
  yield { json: makeJson(part), isLast: true };
}

function makeJson(value: object): string {
  return JSON.stringify(value, null, 2);
}
