import type { Color } from '../engine/position.js';
import type { VariantId } from '../engine/variant.js';
import type { Ending, MatchKind } from './match.js';
import type { Sql } from './sql.js';

/** A match as one of its players sees it in a list. Its moves are not read. */
export interface Listing {
  readonly id: number;
  readonly kind: MatchKind;
  readonly variant: VariantId;
  readonly channelId: string;
  readonly messageId: string | null;
  readonly color: Color;
  readonly turn: Color;
  readonly opponentId: string;
  readonly opponentName: string | null;
  readonly startedAt: number;
  readonly unannounced: number;
  readonly endedAt: number | null;
  readonly reason: Ending['reason'] | null;
  readonly winner: Color | null;
}

/** The ids of a player's matches: both colours, each from its own index. */
function seated(condition: string): string {
  const side = (seat: string): string =>
    `SELECT id, endedAt FROM matches WHERE ${seat} = :userId AND realmId = :realmId AND ${condition}`;
  return `${side('white')} UNION ALL ${side('black')}`;
}

/** Reads only the rows that have been chosen, and not those that a deep page steps over. */
function listed(chosen: string, order: string): string {
  return `SELECT id, kind, variant, channelId, messageId, turn, startedAt, matches.endedAt, unannounced,
      ending ->> 'reason' AS reason, ending ->> 'winner' AS winner, black = :userId AS color,
      iif(black = :userId, white, black) AS opponentId, name AS opponentName
    FROM (${chosen}) CROSS JOIN matches USING (id)
    LEFT JOIN members ON userId = iif(black = :userId, white, black) AND members.realmId = :realmId
    ORDER BY ${order}`;
}

const RUNNING = listed(seated('endedAt IS NULL'), 'id');
const UNANNOUNCED = listed(seated('unannounced = 1'), 'id');
const ENDED_UNSEEN = listed(
  `${seated('unannounced = 1')} UNION ALL ${seated('endedAt > :since AND NOT unannounced')}`,
  'id',
);
const FINISHED = listed(
  `${seated("endedAt IS NOT NULL AND kind != 'puzzle'")} ORDER BY endedAt DESC, id DESC LIMIT :limit OFFSET :offset`,
  'matches.endedAt DESC, id DESC',
);

export class Listings {
  constructor(private readonly sql: Sql) {}

  running(userId: string, realmId: string): Listing[] {
    return this.sql.all(RUNNING, { userId, realmId });
  }

  unannounced(userId: string, realmId: string): Listing[] {
    return this.sql.all(UNANNOUNCED, { userId, realmId });
  }

  /** Those that are unannounced, or that ended after this time. */
  endedUnseen(userId: string, realmId: string, since: number): Listing[] {
    return this.sql.all(ENDED_UNSEEN, { userId, realmId, since });
  }

  /** Newest first. */
  finished(userId: string, realmId: string, limit: number, offset: number): Listing[] {
    return this.sql.all(FINISHED, { userId, realmId, limit, offset });
  }

  /** Two at most: enough to tell whether there is just one. */
  runningIn(channelId: string): number[] {
    return this.sql.column(
      "SELECT id FROM matches WHERE channelId = ? AND endedAt IS NULL AND kind != 'puzzle' LIMIT 2",
      channelId,
    );
  }
}
