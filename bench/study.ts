import { setTimeout as sleep } from 'node:timers/promises';
import { gameAt } from '../src/engine/game.js';
import { MAX_RECORD_PLIES, makeRecord } from '../src/engine/record.js';
import type { Channel, Message, User } from '../src/fake-discord/model.js';
import type { OptionValues } from '../src/fake-discord/options.js';
import { type StandIn, startStandIn } from '../src/fake-discord/stand-in.js';
import { provideTables, scratchDatabase, startBot } from './support/bot.js';
import { longGame } from './support/games.js';
import { Pairing } from './support/pairing.js';
import { judge, printTable, quantile, type Row, SPREAD, spreadOf } from './support/report.js';
import { seedGames } from './support/seed.js';
import { Traffic } from './support/traffic.js';

const OTHER_GAMES = 100;
const OTHER_MOVES_PER_SECOND = 40;
/** Other games are watched for this long at least, so that even a quick command meets some of their moves. */
const WATCH_MS = 500;
const WARM_UP_MS = 10_000;
const PATIENCE_MS = 300_000;

interface Timing {
  readonly ms: number;
  readonly bytes: number;
}

/** Runs a command, and waits past any "working…" message for the one with a file. */
async function timeResult(
  discord: StandIn,
  user: User,
  channel: Channel,
  name: string,
  values: OptionValues,
): Promise<Timing> {
  const started = performance.now();
  const known = new Set(discord.messages(channel).map(({ id }) => id));
  const isResult = ({ id, files }: Message): boolean => files.length > 0 && !known.has(id);
  await discord.command(user, channel, name, values);
  const result = await discord.waitFor(() => discord.messages(channel).find(isResult), PATIENCE_MS);
  return { ms: performance.now() - started, bytes: result.files[0].size };
}

/** The heavy commands on short and very long games, while other games go on. */
export async function benchStudy(): Promise<void> {
  const discord = await startStandIn({ deadlineMs: PATIENCE_MS, routeLimits: false });
  const channel = discord.addChannel(discord.addGuild());
  const database = scratchDatabase();
  const [nine, longest] = [longGame(), longGame('lasker')];
  // Replays past 1,000 plies are drawn at half size, so the largest file may be the one at 1,000.
  const scripts = [
    gameAt(nine, 60),
    gameAt(nine, 100),
    gameAt(longest, 1000),
    gameAt(longest, MAX_RECORD_PLIES),
    longest,
  ];
  const pairings = scripts.map((script) => new Pairing(discord, channel, script, script.moves.length));
  const ids = seedGames(database, pairings, 'resigned');
  const traffic = new Traffic(discord, database, OTHER_GAMES);
  provideTables(database);
  const bot = await startBot(discord, database);
  await traffic.resume();
  await traffic.during(sleep(WARM_UP_MS), OTHER_MOVES_PER_SECOND);

  const undisturbed = await traffic.during(sleep(3000), OTHER_MOVES_PER_SECOND);
  const rows: Row[] = [['none', '', '', '', ...spreadOf(undisturbed)]];
  async function measure({ players, ply }: Pairing, name: string, values: OptionValues): Promise<Timing> {
    const timing = sleep(WATCH_MS / 5).then(() => timeResult(discord, players[0], channel, name, values));
    const others = await traffic.during(Promise.all([timing, sleep(WATCH_MS)]), OTHER_MOVES_PER_SECOND);
    const { ms, bytes } = await timing;
    rows.push([`/${name}`, name === 'puzzle' ? '' : ply, ms, bytes / 1000, ...spreadOf(others)]);
    return timing;
  }

  const [replays, reviews]: Timing[][] = [[], []];
  for (const [index, pairing] of pairings.entries()) {
    const game = `#${ids[index]}`;
    replays.push(await measure(pairing, 'replay', { game }));
    if (index === 0 || pairing.ply === MAX_RECORD_PLIES) {
      reviews.push(await measure(pairing, 'review', { game }));
      await measure(pairing, 'export', { game });
      const bytes = Buffer.from(makeRecord(pairing.script, {}, '*'));
      await measure(pairing, 'import', { file: { name: 'game.txt', bytes } });
    }
  }
  await measure(pairings[0], 'puzzle', {});
  await bot.stop().finally(discord.close);

  printTable(['Command', 'Plies', 'ms', 'kB', ...SPREAD.map((name) => `Other moves: ${name.toLowerCase()}`)], rows);
  judge('replay of 100 plies, ms', replays[1].ms, 'at most', 1000);
  judge('replay of 100 plies, kB', replays[1].bytes / 1000, 'at most', 1000);
  judge(
    'largest replay, MiB',
    quantile(
      replays.map(({ bytes }) => bytes / 2 ** 20),
      1,
    ),
    'at most',
    10,
  );
  judge('review of 60 plies, ms', reviews[0].ms, 'at most', 10_000);
}
