import { variantIn } from '../engine/ruleSet.js';
import type { VariantId } from '../engine/variant.js';
import type { Listing, Pairing, Watchable } from '../model/listing.js';
import { COMPUTER } from '../model/players.js';
import type { InSight } from '../model/sight.js';
import { IS_OWED } from './boards.js';
import type { Sql } from './sql.js';

const MINE = 'userId = :userId AND scopeId = :scopeId';

/** The ids of a player's games: both colours, each from its own index. */
function seated(condition: string): string {
  const side = (seat: string): string =>
    `SELECT id, endedAt FROM games WHERE ${seat} = :userId AND scopeId = :scopeId AND ${condition}`;
  return `${side('white')} UNION ALL ${side('black')}`;
}

/** Each of these reads only the rows that have been chosen, and not those that a deep page steps over. */
function listedGames(chosen: string): string {
  return `SELECT id, 'game' AS kind, ruleSet, channelId, messageId, black = :userId AS color, turn,
      iif(black = :userId, white, black) AS opponentId, name AS opponentName, coalesce(presentAt ->> (black = :userId), startedAt) AS presentAt, revision, moves != '' AS hasMoves,
      games.endedAt AS endedAt, reason, winner
    FROM ${chosen} CROSS JOIN games USING (id) CROSS JOIN boards USING (id)
    LEFT JOIN members ON userId = iif(black = :userId, white, black) AND members.scopeId = :scopeId`;
}

function listedPuzzles(condition: string): string {
  return `SELECT id, 'puzzle', ruleSet, channelId, messageId, color, turn, NULL, NULL, startedAt, revision, moves != '',
      endedAt, NULL, NULL
    FROM puzzleAttempts CROSS JOIN boards USING (id) WHERE ${MINE} AND ${condition}`;
}

const RUNNING = `${listedGames(`(${seated('endedAt IS NULL')})`)} UNION ALL ${listedPuzzles('endedAt IS NULL')}`;

const ENDED_UNSEEN = `${listedGames(
  `(SELECT id FROM boards WHERE channelId = :channelId AND ${IS_OWED} UNION SELECT id FROM (${seated('endedAt > :since')}))`,
)} WHERE games.endedAt IS NOT NULL AND :userId IN (white, black)
  UNION ALL ${listedPuzzles('endedAt > :since')}`;

const FINISHED = `WITH page AS MATERIALIZED (
    ${seated('endedAt IS NOT NULL')} UNION ALL SELECT id, importedAt FROM records WHERE ${MINE}
    ORDER BY endedAt DESC, id DESC LIMIT :limit OFFSET :offset
  )
  ${listedGames('page')}
  UNION ALL SELECT id, 'record', ruleSet, channelId, messageId, 0, 0, NULL, NULL, importedAt, 0, moves != '', importedAt, reason, winner
  FROM page CROSS JOIN records USING (id) CROSS JOIN boards USING (id)
  ORDER BY endedAt DESC, id DESC`;

function nameOf(seat: string): string {
  return `(SELECT name FROM members WHERE userId = ${seat} AND members.scopeId = :scopeId)`;
}

const PAIRING = `id, ruleSet, white, black, ${nameOf('white')} AS whiteName, ${nameOf('black')} AS blackName`;

const IN_SIGHT = `(:askerId IN (white, black) OR EXISTS (
  SELECT 1 FROM boards WHERE boards.id = games.id
    AND (channelId IN (SELECT value FROM json_each(:inSight)) OR fallbackId IN (SELECT value FROM json_each(:inSight)))
))`;

function watchableGames(page: string, order: string): string {
  return `WITH page AS MATERIALIZED (${page} ORDER BY ${order} LIMIT :limit OFFSET :offset)
    SELECT ${PAIRING}, channelId, messageId, endedAt, reason, winner,
      iif(json_valid(clock), clock ->> 'control', NULL) AS control
    FROM (SELECT id FROM page) CROSS JOIN games USING (id) CROSS JOIN boards USING (id) ORDER BY ${order}`;
}

/** The best to watch come first: live games, then others between people. */
const RUNNING_IN_SIGHT = watchableGames(
  `SELECT id FROM games WHERE scopeId = :scopeId AND endedAt IS NULL AND ${IN_SIGHT}`,
  'isLive DESC, :computer IN (white, black), id DESC',
);

/** The finished ones are cut off while they are in their indexes' order, so that a long history is not sorted. */
const PLAYED_IN_SIGHT = watchableGames(
  `${seated(`endedAt IS NULL AND ${IN_SIGHT}`)} UNION ALL SELECT * FROM (
    ${seated(`endedAt IS NOT NULL AND moves != '' AND ${IN_SIGHT}`)} ORDER BY endedAt DESC, id DESC LIMIT :limit + :offset
  )`,
  'endedAt DESC NULLS FIRST, id DESC',
);

const LATELY_IN_SIGHT = watchableGames(
  `SELECT id FROM (
    SELECT id FROM games WHERE scopeId = :scopeId AND endedAt IS NULL UNION SELECT :number
    UNION SELECT * FROM (SELECT id FROM numbers WHERE scopeId = :scopeId ORDER BY id DESC LIMIT :reach)
  ) CROSS JOIN games USING (id) WHERE scopeId = :scopeId AND :computer NOT IN (white, black) AND ${IN_SIGHT}`,
  'id DESC',
);

export class Listings {
  constructor(private readonly sql: Sql) {}

  /** Games and open puzzles, oldest first. */
  running(userId: string, scopeId: string): Listing[] {
    return this.#list<Listing>(RUNNING, { userId, scopeId }).sort((a, b) => a.id - b.id);
  }

  /** The games of a channel whose ending is still owed, and all games and puzzles that ended after this time. */
  endedUnseen(userId: string, scopeId: string, channelId: string, since: number): Listing[] {
    return this.#list(ENDED_UNSEEN, { userId, scopeId, channelId, since });
  }

  /** The running games of a channel, newest first. */
  onShow(scopeId: string, channelId: string): Pairing[] {
    return this.#pairings(
      `SELECT ${PAIRING} FROM games CROSS JOIN boards USING (id)
       WHERE scopeId = :scopeId AND endedAt IS NULL AND channelId = :channelId ORDER BY id DESC`,
      { scopeId, channelId },
    );
  }

  /** What a user may see of the scope's running games, or of all that one player has played or is playing. */
  watchable(
    askerId: string,
    scopeId: string,
    inSight: InSight,
    playerId: string | null,
    window: { limit: number; offset: number },
  ): Watchable[] {
    const values = {
      askerId,
      scopeId,
      userId: playerId,
      computer: COMPUTER,
      inSight: JSON.stringify([...inSight]),
      ...window,
    };
    return this.#pairings(playerId === null ? RUNNING_IN_SIGHT : PLAYED_IN_SIGHT, values);
  }

  /** What a user may see of the games between people that are running, among the latest `reach`, or have this number. */
  lately(askerId: string, scopeId: string, inSight: InSight, reach: number, number: number | null): Watchable[] {
    const values = { askerId, scopeId, computer: COMPUTER, inSight: JSON.stringify([...inSight]), reach, number };
    return this.#pairings(LATELY_IN_SIGHT, { ...values, limit: -1, offset: 0 });
  }

  /** Games and imported records, newest first. */
  finished(userId: string, scopeId: string, limit: number, offset: number): Listing[] {
    return this.#list(FINISHED, { userId, scopeId, limit, offset });
  }

  #pairings<Listed extends Pairing>(source: string, values: object): Listed[] {
    type Row = Listed & Record<'white' | 'black', string> & Record<'whiteName' | 'blackName', string | null>;
    return this.#list<Row>(source, values).map((row) => ({
      ...row,
      seats: [row.white, row.black],
      names: [row.whiteName, row.blackName],
    }));
  }

  /** A row whose rules are damaged is left out, so that it cannot spoil a whole list. */
  #list<Row extends { variant: VariantId }>(source: string, values: object): Row[] {
    return this.sql.all<Row & { ruleSet: string }>(source, values).filter((row) => {
      const variant = variantIn(row.ruleSet);
      return variant && Object.assign(row, { variant });
    });
  }
}
