import { Challenges } from './challenges.js';
import { openDatabase } from './database.js';
import { Ladders } from './ladders.js';
import { Listings } from './listings.js';
import { Matches } from './matches.js';
import { Members } from './members.js';
import { Players } from './players.js';
import { Servers } from './servers.js';
import { Sql } from './sql.js';
import { UptimeLog } from './uptime.js';

export interface Store {
  readonly challenges: Challenges;
  readonly ladders: Ladders;
  readonly listings: Listings;
  readonly matches: Matches;
  readonly members: Members;
  readonly players: Players;
  readonly servers: Servers;
  readonly uptime: UptimeLog;
  transaction<Value>(work: () => Value): Value;
  withoutSync(work: () => void): void;
  flushLog(): void;
  close(): void;
}

export function openStore(path: string): Store {
  const { db, close } = openDatabase(path);
  const sql = new Sql(db);
  return {
    challenges: new Challenges(sql),
    ladders: new Ladders(sql),
    listings: new Listings(sql),
    matches: new Matches(sql),
    members: new Members(sql),
    players: new Players(sql),
    servers: new Servers(sql),
    uptime: new UptimeLog(sql),
    transaction: (work) => sql.transaction(work),
    withoutSync: (work) => sql.withoutSync(work),
    flushLog: () => sql.flushLog(),
    close,
  };
}
