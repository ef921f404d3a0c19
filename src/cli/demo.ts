import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { HostError } from '../config.js';
import type { Starter } from '../demo/protocol.js';
import { startSite } from '../demo/site.js';
import { sweeper } from '../demo/sweep.js';
import type { DemoSetup } from '../demo/view.js';
import { type StandIn, startStandIn } from '../fake-discord/stand-in.js';
import { TRANSLATIONS } from '../locales/translator.js';
import { computerEntrants } from './demo-entrants.js';
import type { Pace } from './demo-moves.js';

const PROGRAM = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));
const PREFERRED_PORT = 9090;
const START_PATIENCE_MS = 120_000;
const SWEEP_MS = 30_000;
/** Their own games are quick, so that the person seldom waits for a round. */
const PACE: Pace = { againstPerson: 700, amongThemselves: 250 };

const STARTERS: Starter[] = [
  { line: '/computer', about: 'Play the computer now' },
  { line: '/challenge', about: 'Then switch player to accept' },
  { line: '/puzzle', about: 'Find the only good move' },
  { line: '/analyze', about: 'Try moves, and see which win' },
  { line: '/rules', about: 'Learn the game in a minute' },
  {
    line: '/tournament create name:Demo cup format:swiss rounds:3 pause:10',
    about: 'As Host: join, add computer players, and send /tournament start',
  },
];

function setUpDemo(discord: StandIn): DemoSetup {
  const guild = discord.addGuild({ name: 'Demo club' });
  discord.addChannel(guild, 'games');
  discord.addChannel(guild, 'lounge');
  const players = [discord.addUser('Host', { manager: true }), discord.addUser('Guest'), discord.addUser('Visitor')];
  discord.grant(guild, 'ManageRoles', 'CreateEvents');
  discord.giveRole(guild, players[2], discord.addRole(guild, 'Arbiters'));
  discord.addRole(guild, 'Looking for a game', { mentionable: true });
  discord.addRole(guild, 'Champion');
  const locales = ['en-US', ...Object.keys(TRANSLATIONS)];
  const entrants = computerEntrants(discord, PACE, (error) => console.error(`A computer player is stuck: ${error}`));
  return { discord, guild, players, starters: STARTERS, locales, entrants };
}

/** Runs the real bot in `folder`, where it finds neither the host's `.env` nor their environment. */
function startBot(discord: StandIn, folder: string): { ended: Promise<string>; kill(): void } {
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.url, DATABASE_PATH: join(folder, 'demo.db') };
  const bot = spawn(process.execPath, [PROGRAM, 'start'], { cwd: folder, env, stdio: ['ignore', 'ignore', 'pipe'] });
  let lastWords = '';
  bot.stderr.setEncoding('utf8').on('data', (text: string) => {
    lastWords = (lastWords + text).slice(-2000);
  });
  const ended = new Promise<string>((resolve) =>
    bot.on('error', (error) => resolve(error.message)).on('close', () => resolve(lastWords)),
  );
  // Its database is about to be deleted, so there is nothing for it to finish.
  return { ended, kill: () => bot.kill('SIGKILL') };
}

/** Runs the stand-in, the bot and the page until Ctrl-C, and then removes every trace. */
export async function runDemo(): Promise<void> {
  const interrupted = new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });
  const discord = await startStandIn({ botName: 'Merels' });
  discord.events.on('violation', (violation) => console.error(`The bot broke one of Discord's rules: ${violation}`));
  const site = await startSite(setUpDemo(discord), PREFERRED_PORT);
  setInterval(sweeper(discord), SWEEP_MS);
  const folder = mkdtempSync(join(tmpdir(), 'merels-demo-'));
  const bot = startBot(discord, folder);

  const announced = discord.ready(START_PATIENCE_MS).then(() => {
    console.log(
      `Merels is ready to try at ${site.url}\nThis is a local stand-in, with no Discord. Ctrl-C ends it and keeps nothing.`,
    );
    return interrupted;
  });
  const crashed = bot.ended.then((lastWords) => {
    throw new HostError(`The demo's bot stopped. ${lastWords}`.trim());
  });
  try {
    await Promise.race([interrupted, announced, crashed]);
  } finally {
    bot.kill();
    await Promise.all([bot.ended, site.close(), discord.close()]);
    rmSync(folder, { recursive: true, force: true });
  }
  // Deadlines of unanswered interactions would hold the process open.
  process.exit(0);
}
