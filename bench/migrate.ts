import { startBot } from './support/bot.js';
import { judge, printTable } from './support/report.js';
import { fillWithHistory, type History, makeServer, megabytesOf, numberFrom } from './support/server.js';

const TARGET_SECONDS = 120;
const COUNT_MIGRATED = `SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM puzzleAttempts)
  + (SELECT count(*) FROM records)`;

/** The first start on a database in the first release's format, with the copy that it makes, up to the first answer. */
export async function benchMigrate(history: History): Promise<void> {
  const server = await makeServer();
  const { discord, database, channel, parties } = server;
  fillWithHistory(server, history);
  if (numberFrom(server, 'PRAGMA user_version') !== 1) throw new Error(`${history.kept} is not in format 1.`);
  const [games = 0, megabytes] = [numberFrom(server, 'SELECT count(*) FROM matches'), megabytesOf(server)];

  const started = performance.now();
  const bot = await startBot(discord, database);
  await discord.command(parties[0][0], channel, 'help');
  const seconds = (performance.now() - started) / 1000;
  await bot.stop().finally(discord.close);

  const migrated = numberFrom(server, COUNT_MIGRATED);
  if (migrated !== games) throw new Error(`Only ${migrated} of ${games} games were migrated.`);
  printTable(['Games', 'MB before', 'MB after', 'Seconds'], [[games, megabytes, megabytesOf(server), seconds]]);
  judge('start with the migration, s', seconds, 'at most', TARGET_SECONDS);
}
