import { closeSync, copyFileSync, existsSync, fsyncSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import type { Channel } from '../../src/fake-discord/model.js';
import { type StandIn, startStandIn } from '../../src/fake-discord/stand-in.js';
import { scratchDatabase } from './bot.js';
import { seedHistory } from './history.js';
import type { Party } from './visitor.js';

export const PARTIES = 25;

export interface Server {
  readonly discord: StandIn;
  readonly channel: Channel;
  readonly parties: readonly Party[];
  readonly database: string;
}

export interface History {
  readonly games: number;
  /** A file to use again, or to make if it is not there. */
  readonly kept?: string;
}

export async function makeServer(): Promise<Server> {
  // Ids follow from the clock, so stopping it gives the same ones in every run, and a database can be used again.
  let stoppedAt: number | undefined = Date.UTC(2025, 0);
  const discord = await startStandIn({ now: () => stoppedAt ?? Date.now(), routeLimits: false });
  const channel = discord.addChannel(discord.addGuild());
  const parties = Array.from(
    { length: PARTIES },
    (): Party => [discord.addUser('Host', { manager: true }), discord.addUser('Guest')],
  );
  stoppedAt = undefined;
  return { discord, channel, parties, database: scratchDatabase() };
}

/** A benchmark changes its database, so a kept one is only ever copied. */
export function fillWithHistory({ channel, parties, database }: Server, { games, kept }: History): void {
  if (kept && existsSync(kept)) copyFileSync(kept, database);
  else {
    const regulars = parties.flat().map(({ id }) => id);
    seedHistory(database, channel, regulars, games);
    if (kept) {
      mkdirSync(dirname(kept), { recursive: true });
      copyFileSync(database, kept);
    }
  }
  // Or the bot's first checkpoint would have to flush the whole file.
  const file = openSync(database, 'r+');
  fsyncSync(file);
  closeSync(file);
}

/** The first value of the first row. */
export function numberFrom({ database }: Server, sql: string, ...values: unknown[]): number | undefined {
  const db = new Sqlite(database);
  try {
    return db.prepare<unknown[], number>(sql).pluck().get(values);
  } finally {
    db.close();
  }
}

export function megabytesOf({ database }: Server): number {
  return statSync(database).size / 1e6;
}
