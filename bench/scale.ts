import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import type { APIStringSelectComponent } from 'discord.js';
import { startStandIn } from '../src/fake-discord/stand-in.js';
import { openStore } from '../src/store/store.js';
import { cpuDuring, scratchDatabase, startBot } from './support/bot.js';
import { longGame } from './support/games.js';
import { Pairing } from './support/pairing.js';
import { figure, judge, median, printTable } from './support/report.js';
import { seedGames } from './support/seed.js';
import {
  fillWithHistory,
  type History,
  makeServer,
  megabytesOf,
  numberFrom,
  PARTIES,
  type Server,
} from './support/server.js';
import { tour } from './support/tour.js';
import { Visitor } from './support/visitor.js';

const WARM_UP_TOURS = 5;
const TOURS = PARTIES - WARM_UP_TOURS;
const STARTS = 5;
/** Lets the bot finish what follows an answer, so that it is not charged to the next action. */
const PAUSE_MS = 4;

const PLIES = [5, 500];
const PLY_ROUNDS = 12;
const GAMES_PER_PLY_ROUND = 100;

interface Toured extends Server {
  readonly visitor: Visitor;
}

async function makeToured(): Promise<Toured> {
  const server = await makeServer();
  return { ...server, visitor: new Visitor(server.discord, server.channel, () => sleep(PAUSE_MS)) };
}

function makeLarge(server: Server, history: History): void {
  fillWithHistory(server, history);
  const host = server.parties[0][0];
  const played = numberFrom(server, 'SELECT wins + draws + losses FROM members WHERE userId = ?', host.id);
  if (!played) throw new Error(`${history.kept} was not made by this benchmark: choose a new name.`);
  // Migrates it, if it is in an older format.
  openStore(server.database).close();
  console.log(`The large database has ${figure(megabytesOf(server))} MB. The first player has ${played} games.`);
}

/** Resets the leaderboard, looks at its archive, and puts it back for the next try. */
async function reset({ visitor, database, channel, parties: [[host]] }: Toured): Promise<void> {
  await visitor.press(host, await visitor.run(host, 'settings'), { customId: 'reset:yes' }, 'confirmed');
  const leaderboard = await visitor.run(host, 'leaderboard', {}, 'after a reset');
  const shelves = leaderboard.menus.find(({ custom_id }) =>
    custom_id.startsWith('leaderboardShelf:'),
  ) as APIStringSelectComponent;
  await visitor.select(host, leaderboard, shelves.custom_id, shelves.options.at(-1)?.value);
  const db = new Sqlite(database);
  db.prepare('UPDATE ladders SET scopeId = ?, archivedIn = NULL, archivedAt = NULL WHERE scopeId IS NULL').run(
    channel.guild?.id,
  );
  db.close();
}

async function timeStart({ discord, database, visitor, channel, parties: [[host]] }: Toured): Promise<void> {
  const started = performance.now();
  const bot = await startBot(discord, database);
  await discord.command(host, channel, 'help');
  visitor.note('start-up, to the first answer', performance.now() - started);
  await bot.stop();
}

async function compareDatabases(history: History): Promise<void> {
  const servers = [await makeToured(), await makeToured()];
  const [small, large] = servers;
  makeLarge(large, history);
  const bots = await Promise.all(servers.map(({ discord, database }) => startBot(discord, database)));
  for (let round = 0; round < PARTIES; round++) {
    for (const { visitor, parties } of servers) {
      if (round === WARM_UP_TOURS) visitor.times.clear();
      await tour(visitor, parties[round]);
    }
    console.error(`Tour ${round + 1} of ${PARTIES}`);
  }
  for (let round = 0; round < TOURS; round++) for (const server of servers) await reset(server);
  for (const bot of bots) await bot.stop();
  for (let round = 0; round < STARTS; round++) for (const server of servers) await timeStart(server);
  for (const { discord } of servers) await discord.close();

  const untimed = large.visitor.untimed();
  if (untimed.length > 0) throw new Error(`The tour leaves out: ${untimed.join(', ')}.`);
  const rows = [...small.visitor.times.keys()]
    .map((name) => {
      const [onSmall, onLarge] = servers.map(({ visitor }) => median(visitor.times.get(name) ?? []));
      return [name, onSmall, onLarge, onLarge / onSmall] as const;
    })
    .sort((a, b) => b[3] - a[3]);
  printTable(['Action', 'New, ms', 'Large, ms', 'Ratio'], rows);
  for (const [name, , , ratio] of rows.filter((row, index) => index === 0 || row[3] > 2)) {
    judge(`large against new, ${name}`, ratio, 'at most', 2);
  }
}

async function comparePlies(): Promise<void> {
  const discord = await startStandIn({ history: false, routeLimits: false });
  const channel = discord.addChannel(discord.addGuild());
  const script = longGame();
  const database = scratchDatabase();
  const batchAt = (ply: number): Pairing[] =>
    Array.from({ length: GAMES_PER_PLY_ROUND }, () => new Pairing(discord, channel, script, ply - 1));
  const rounds = Array.from({ length: PLY_ROUNDS }, () => PLIES.map(batchAt));
  seedGames(database, rounds.flat(2), 'running');
  const bot = await startBot(discord, database);
  const costs = PLIES.map((): number[] => []);
  for (const round of rounds) {
    for (const [index, batch] of round.entries()) {
      for (const pairing of batch) await pairing.resume();
      const cpuMs = await cpuDuring(bot, async () => {
        for (const pairing of batch) await pairing.move('typed');
      });
      costs[index].push(cpuMs / batch.length);
    }
  }
  await bot.stop().finally(discord.close);

  // The first half of the rounds is the warm-up.
  const [early, late] = costs.map((each) => median(each.slice(PLY_ROUNDS / 2)));
  printTable(
    PLIES.map((ply) => `CPU ms, /move at ply ${ply}`),
    [[early, late]],
  );
  judge('late move against early', late / early, 'at most', 1.5);
}

/** Whether anything slows down as the database, or a game, grows. */
export async function benchScale(history: History): Promise<void> {
  await compareDatabases(history);
  await comparePlies();
}
