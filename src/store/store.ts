import { Analyses } from './analyses.js';
import { Announcements } from './announcements.js';
import { Blocks } from './blocks.js';
import { Boards } from './boards.js';
import { Challenges } from './challenges.js';
import { openDatabase } from './database.js';
import { Entrants } from './entrants.js';
import { Erasures } from './erasures.js';
import { Games } from './games.js';
import { HiddenMarks } from './hiddenMarks.js';
import { Ladders } from './ladders.js';
import { Listings } from './listings.js';
import { Members } from './members.js';
import { News } from './news.js';
import { Numbers } from './numbers.js';
import { Openings } from './openings.js';
import { Pairings } from './pairings.js';
import { PersonalData } from './personalData.js';
import { Players } from './players.js';
import { StoredPlayTime } from './playTime.js';
import { Pseudonyms } from './pseudonyms.js';
import { PuzzleAttempts } from './puzzleAttempts.js';
import { PuzzleRatings } from './puzzleRatings.js';
import { Records } from './records.js';
import { Reviews } from './reviews.js';
import { RoleGrants } from './roleGrants.js';
import { Rulings } from './rulings.js';
import { Seasons } from './seasons.js';
import { Servers } from './servers.js';
import { SideMessages } from './sideMessages.js';
import { Sql } from './sql.js';
import { Strikes } from './strikes.js';
import { TournamentPairings } from './tournamentPairings.js';
import { Tournaments } from './tournaments.js';
import { Trophies } from './trophies.js';

export interface Store {
  readonly analyses: Analyses;
  readonly announcements: Announcements;
  readonly blocks: Blocks;
  readonly boards: Boards;
  readonly challenges: Challenges;
  readonly entrants: Entrants;
  readonly erasures: Erasures;
  readonly games: Games;
  readonly hiddenMarks: HiddenMarks;
  readonly ladders: Ladders;
  readonly listings: Listings;
  readonly members: Members;
  readonly news: News;
  readonly numbers: Numbers;
  readonly openings: Openings;
  readonly pairings: Pairings;
  readonly personalData: PersonalData;
  readonly players: Players;
  readonly playTime: StoredPlayTime;
  readonly puzzleAttempts: PuzzleAttempts;
  readonly puzzleRatings: PuzzleRatings;
  readonly records: Records;
  readonly reviews: Reviews;
  readonly roleGrants: RoleGrants;
  readonly seasons: Seasons;
  readonly rulings: Rulings;
  readonly servers: Servers;
  readonly sideMessages: SideMessages;
  readonly strikes: Strikes;
  readonly tournamentPairings: TournamentPairings;
  readonly tournaments: Tournaments;
  readonly trophies: Trophies;
  transaction<Value>(work: () => Value): Value;
  inTransaction(): boolean;
  withoutSync<Value>(work: () => Value): Value;
  /** Await this before telling anybody of a commit. */
  synced(): Promise<void>;
  flushLog(): void;
  close(): void;
}

export function openStore(...options: Parameters<typeof openDatabase>): Store {
  const { db, logSync, close } = openDatabase(...options);
  const sql = new Sql(db, logSync);
  const pseudonyms = new Pseudonyms(sql);
  return {
    analyses: new Analyses(sql),
    announcements: new Announcements(sql),
    blocks: new Blocks(sql, pseudonyms),
    boards: new Boards(sql),
    challenges: new Challenges(sql),
    entrants: new Entrants(sql),
    erasures: new Erasures(sql, pseudonyms),
    games: new Games(sql),
    hiddenMarks: new HiddenMarks(sql, pseudonyms),
    ladders: new Ladders(sql),
    listings: new Listings(sql),
    members: new Members(sql),
    news: new News(sql),
    numbers: new Numbers(sql),
    openings: new Openings(sql),
    pairings: new Pairings(sql, pseudonyms),
    personalData: new PersonalData(sql),
    players: new Players(sql),
    playTime: new StoredPlayTime(sql),
    puzzleAttempts: new PuzzleAttempts(sql),
    puzzleRatings: new PuzzleRatings(sql),
    records: new Records(sql),
    reviews: new Reviews(sql),
    roleGrants: new RoleGrants(sql),
    seasons: new Seasons(sql),
    rulings: new Rulings(sql),
    servers: new Servers(sql),
    sideMessages: new SideMessages(sql),
    strikes: new Strikes(sql, pseudonyms),
    tournamentPairings: new TournamentPairings(sql),
    tournaments: new Tournaments(sql),
    trophies: new Trophies(sql),
    transaction: (work) => sql.transaction(work),
    inTransaction: () => sql.inTransaction,
    withoutSync: (work) => sql.withoutSync(work),
    synced: () => logSync.finished(),
    flushLog: () => sql.flushLog(),
    close,
  };
}
