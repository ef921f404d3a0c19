import { Boards } from './boards.js';
import { Challenges } from './challenges.js';
import { openDatabase } from './database.js';
import { Games } from './games.js';
import { Ladders } from './ladders.js';
import { Listings } from './listings.js';
import { Members } from './members.js';
import { Numbers } from './numbers.js';
import { PersonalData } from './personalData.js';
import { Players } from './players.js';
import { StoredPlayTime } from './playTime.js';
import { PuzzleAttempts } from './puzzleAttempts.js';
import { Records } from './records.js';
import { Reviews } from './reviews.js';
import { Servers } from './servers.js';
import { SideMessages } from './sideMessages.js';
import { Sql } from './sql.js';

export interface Store {
  readonly boards: Boards;
  readonly challenges: Challenges;
  readonly games: Games;
  readonly ladders: Ladders;
  readonly listings: Listings;
  readonly members: Members;
  readonly numbers: Numbers;
  readonly personalData: PersonalData;
  readonly players: Players;
  readonly playTime: StoredPlayTime;
  readonly puzzleAttempts: PuzzleAttempts;
  readonly records: Records;
  readonly reviews: Reviews;
  readonly servers: Servers;
  readonly sideMessages: SideMessages;
  transaction<Value>(work: () => Value): Value;
  inTransaction(): boolean;
  withoutSync(work: () => void): void;
  flushLog(): void;
  close(): void;
}

export function openStore(...options: Parameters<typeof openDatabase>): Store {
  const { db, close } = openDatabase(...options);
  const sql = new Sql(db);
  return {
    boards: new Boards(sql),
    challenges: new Challenges(sql),
    games: new Games(sql),
    ladders: new Ladders(sql),
    listings: new Listings(sql),
    members: new Members(sql),
    numbers: new Numbers(sql),
    personalData: new PersonalData(sql),
    players: new Players(sql),
    playTime: new StoredPlayTime(sql),
    puzzleAttempts: new PuzzleAttempts(sql),
    records: new Records(sql),
    reviews: new Reviews(sql),
    servers: new Servers(sql),
    sideMessages: new SideMessages(sql),
    transaction: (work) => sql.transaction(work),
    inTransaction: () => sql.inTransaction,
    withoutSync: (work) => sql.withoutSync(work),
    flushLog: () => sql.flushLog(),
    close,
  };
}
