#!/usr/bin/env node
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { HostError, readConfig } from './config.js';

const USAGE = `Merels: Nine Men's Morris and its family, for Discord.

Usage:
  merels start         Run the bot
  merels demo          Try it in a browser, with no Discord account
  merels backup FILE   Copy the database, even while the bot runs
  merels engine        Speak UCI on standard input and output
  merels solve         Solve Nine Men's Morris, into the tables folder
  merels solve --check Verify that solution
  merels --help | --version

Settings, from the environment or .env:
  DISCORD_TOKEN        The bot's token (required by start)
  DATABASE_PATH        Default: data/merels.db
  DISCORD_API_URL      A proxy or stand-in for Discord's API`;

// Each is loaded only when it runs, so that `engine` and `--help` need no native module.
const SUBCOMMANDS: Record<string, (...values: string[]) => Promise<void>> = {
  start: async () => (await import('./cli/start.js')).runStart(readConfig()),
  demo: async () => (await import('./cli/demo.js')).runDemo(),
  engine: async () => (await import('./cli/engine.js')).runEngine(dirname(readConfig().databasePath)),
  backup: async (file) => (await import('./cli/backup.js')).runBackup(readConfig(), file),
  solve: async () => (await import('./cli/solve.js')).runSolve(dirname(readConfig().databasePath)),
  'solve --check': async () => (await import('./cli/solve.js')).runCheck(dirname(readConfig().databasePath)),
};

async function main(): Promise<void> {
  const options = { help: { type: 'boolean', short: 'h' }, version: { type: 'boolean', short: 'v' } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true, strict: false });
  const [first = 'help', ...rest] = positionals;
  const checks = first === 'solve' && values.check === true;
  const name = checks ? 'solve --check' : first;
  const unknown = Object.keys(values).find((key) => !(key in options) && !(checks && key === 'check'));
  if (unknown) throw new HostError(`There is no option "${unknown}": see merels --help.`);
  if (values.version) return console.log(createRequire(import.meta.url)('../package.json').version);
  if (values.help || name === 'help') return console.log(USAGE);
  if (!Object.hasOwn(SUBCOMMANDS, name)) throw new HostError(`There is no subcommand "${name}": see merels --help.`);
  const run = SUBCOMMANDS[name];
  if (rest.length !== run.length) {
    throw new HostError(
      `merels ${name} takes ${run.length === 0 ? 'no arguments' : 'the name of one file'}: see merels --help.`,
    );
  }
  await run(...rest);
}

try {
  await main();
} catch (error) {
  if (!(error instanceof HostError)) throw error;
  console.error(error.message);
  process.exit(1);
}
