import { setTimeout as sleep } from 'node:timers/promises';
import { startStandIn } from '../src/fake-discord/stand-in.js';
import { type Bot, scratchDatabase, startBot } from './support/bot.js';
import { figure, judge, mean, printTable, quantile, SPREAD, spreadOf } from './support/report.js';
import { Traffic } from './support/traffic.js';

const P99_TARGET_MS = 100;
const SLICES = 10;
const RAMP_STEP = 50;
const RAMP_STEPS = 40;
/** An assumption, for turning moves into people: in a brisk game, somebody moves this often. */
const SECONDS_PER_MOVE = 10;

interface Spell {
  readonly times: number[];
  /** Megabytes, once a second. */
  readonly rss: number[];
  /** In per cent of a core: the bot, then the stand-in with its players. */
  readonly cpu: readonly [number, number];
}

type Hold = (seconds: number, rate: number) => Promise<Spell>;

async function watchMemory(bot: Bot, seconds: number): Promise<number[]> {
  const rss: number[] = [];
  for (const end = performance.now() + 1000 * seconds; performance.now() < end; ) {
    await sleep(1000);
    rss.push((await bot.usage()).rssMb);
  }
  return rss;
}

async function withOpenGames(games: number, work: (hold: Hold) => Promise<void>): Promise<void> {
  // A late answer is measured here, not refused.
  const discord = await startStandIn({ history: false, deadlineMs: 120_000, routeLimits: false });
  const database = scratchDatabase();
  const traffic = new Traffic(discord, database, games);
  const bot = await startBot(discord, database);
  await traffic.resume();
  await work(async (seconds, rate) => {
    const [started, before, ownBefore] = [performance.now(), await bot.usage(), process.cpuUsage()];
    const rss = watchMemory(bot, seconds);
    const times = await traffic.during(rss, rate);
    const { user, system } = process.cpuUsage(ownBefore);
    const botMs = (await bot.usage()).cpuMs - before.cpuMs;
    const percent = (ms: number): number => Math.round((100 * ms) / (performance.now() - started));
    return { times, rss: await rss, cpu: [percent(botMs), percent((user + system) / 1000)] };
  });
  await bot.stop().finally(discord.close);
}

function sliceOf(values: readonly number[], from: number, to: number): number[] {
  return values.slice(Math.floor((from * values.length) / SLICES), Math.ceil((to * values.length) / SLICES));
}

/** Holds a steady load, and watches latency and memory. */
export function benchSoak(seconds: number, rate: number, games: number): Promise<void> {
  return withOpenGames(games, async (hold) => {
    const { times, rss, cpu } = await hold(seconds, rate);
    const rowFor = (from: number, to: number): (string | number)[] => [
      [from, to].map((slice) => figure((slice * seconds) / SLICES)).join(' to '),
      ...spreadOf(sliceOf(times, from, to)),
      quantile(sliceOf(rss, from, to), 1),
    ];
    const slices = Array.from({ length: SLICES }, (_, slice) => rowFor(slice, slice + 1));
    printTable(['Seconds', ...SPREAD, 'Peak RSS MB'], [...slices, rowFor(0, SLICES)]);
    console.log(`${figure(times.length)} moves. The bot used ${cpu[0]}% of a core, and the stand-in ${cpu[1]}%.`);
    judge('p99, ms', quantile(times, 0.99), 'at most', P99_TARGET_MS);
    judge('peak RSS, MB', quantile(rss, 1), 'at most', 300);
    judge('RSS, last fifth against second', mean(sliceOf(rss, 8, 10)) / mean(sliceOf(rss, 2, 4)), 'at most', 1.1);
  });
}

/** Raises the load until p99 misses its target twice running. */
export function benchRamp(seconds: number, firstRate: number, games: number): Promise<void> {
  return withOpenGames(games, async (hold) => {
    const rows: number[][] = [];
    let held = 0;
    for (let misses = 0; misses < 2 && rows.length < RAMP_STEPS; ) {
      const rate = firstRate + RAMP_STEP * rows.length;
      const { times, rss, cpu } = await hold(seconds, rate);
      rows.push([rate, ...spreadOf(times), ...cpu, quantile(rss, 1)]);
      misses = quantile(times, 0.99) <= P99_TARGET_MS ? 0 : misses + 1;
      if (misses === 0) held = rate;
    }
    printTable(['Moves a second', ...SPREAD, 'Bot CPU %', 'Stand-in CPU %', 'Peak RSS MB'], rows);
    if (held === 0) return console.log('No rate was held: start lower with --rate.');
    const players = figure(2 * SECONDS_PER_MOVE * held);
    console.log(
      `Held ${held} moves a second: ${players} people at once, if a game has a move every ${SECONDS_PER_MOVE} s.`,
    );
  });
}
