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

/** Both colours, each from its own index. */
function seated(condition: string): string {
  const side = (color: Color, own: string, other: string): string => `
    SELECT id, kind, variant, channelId, messageId, turn, startedAt, endedAt, unannounced,
      ending ->> 'reason' AS reason, ending ->> 'winner' AS winner, ${color} AS color, ${other} AS opponentId,
      (SELECT name FROM members WHERE userId = ${other} AND realmId = :realmId) AS opponentName
    FROM matches WHERE ${own} = :userId AND realmId = :realmId AND ${condition}`;
  return `${side(0, 'white', 'black')} UNION ALL ${side(1, 'black', 'white')}`;
}

const RUNNING = `${seated('endedAt IS NULL')} ORDER BY id`;
const UNANNOUNCED = seated('unannounced = 1');
const ENDED_UNSEEN = `${UNANNOUNCED} UNION ALL ${seated('endedAt > :since AND NOT unannounced')}`;
const FINISHED = `${seated("endedAt IS NOT NULL AND kind != 'puzzle'")}
  ORDER BY endedAt DESC, id DESC LIMIT :limit OFFSET :offset`;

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
