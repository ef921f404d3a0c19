import { fork } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { loadTables } from '../../src/computer/tables/cache.js';
import { rulesOf } from '../../src/engine/variant.js';
import type { StandIn } from '../../src/fake-discord/stand-in.js';

export interface Program {
  readonly file: URL;
  readonly args: readonly string[];
}

export interface Usage {
  /** User and system time of all the process's threads, since it started. */
  readonly cpuMs: number;
  readonly rssMb: number;
}

export interface Bot {
  usage(): Promise<Usage>;
  /** Stops the bot, and throws if it broke one of Discord's rules or logged an error. */
  stop(): Promise<void>;
}

const MERELS = merelsIn(fileURLToPath(new URL('../..', import.meta.url)));
/** Long enough to time a migration that misses its target. */
const START_PATIENCE_MS = 20 * 60_000;

/** All that is added to a measured program: it tells its own usage when asked. */
const METER = `data:text/javascript,process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({ cpuMs: (user + system) / 1e3, rssMb: process.memoryUsage.rss() / 1e6 });
}).on('disconnect', () => process.exit(1))`;

/** The built program of a checkout. */
export function merelsIn(directory: string): Program {
  const file = join(directory, 'dist/cli.js');
  if (!existsSync(file)) throw new Error(`There is no ${file}: run \`npm run build\` in that checkout.`);
  return { file: pathToFileURL(file), args: ['start'] };
}

/** The path for a new database, in a directory that goes when the run ends. */
export function scratchDatabase(): string {
  const directory = mkdtempSync(join(tmpdir(), 'merels-bench-'));
  process.on('exit', () => rmSync(directory, { recursive: true, force: true, maxRetries: 3 }));
  return join(directory, 'merels.db');
}

/** Puts finished endgame tables beside a database, as a host has them. They are built once, and kept between runs. */
export function provideTables(database: string): void {
  const cache = join(tmpdir(), 'merels-bench-tables');
  loadTables(rulesOf('nine'), cache);
  cpSync(cache, dirname(database), { recursive: true });
}

/** Starts a bot in a process of its own, and waits until it has logged in to the stand-in. */
export async function startBot(discord: StandIn, database: string, { file, args }: Program = MERELS): Promise<Bot> {
  const loader = file.pathname.endsWith('.ts') ? ['--import', import.meta.resolve('tsx')] : [];
  const child = fork(fileURLToPath(file), args, {
    cwd: dirname(database),
    env: { ...process.env, DISCORD_API_URL: discord.url, DISCORD_TOKEN: discord.token, DATABASE_PATH: database },
    execArgv: [...loader, '--import', METER],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  let log = '';
  child.stdout?.on('data', (text) => {
    log += text;
  });
  const died = (code: number | null): never => {
    throw new Error(`The bot ended early, with code ${code}.\n${log}`);
  };
  child.on('exit', died);
  await discord.ready(START_PATIENCE_MS);

  return {
    async usage() {
      child.send('usage');
      return (await once(child, 'message'))[0];
    },
    async stop() {
      child.off('exit', died).kill();
      await once(child, 'close');
      const faults = [...discord.violations, ...log.split('\n').filter((line) => line.includes('"level":"error"'))];
      if (faults.length > 0) throw new Error(`The bot went wrong:\n${faults.slice(0, 5).join('\n')}`);
    },
  };
}

/** The milliseconds of CPU that the bot spends while this work runs. */
export async function cpuDuring(bot: Bot, work: () => Promise<unknown>): Promise<number> {
  const settled = async (): Promise<number> => {
    // What a bot does after its answer, such as deleting the board before, counts too.
    await sleep(50);
    return (await bot.usage()).cpuMs;
  };
  const before = await settled();
  await work();
  return (await settled()) - before;
}
