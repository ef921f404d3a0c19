import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { listen, shutDown } from '../../src/fake-discord/loopback.js';
import { select } from '../resilience/ledger.js';
import { en } from '../support/messages.js';
import { startCheckedStandIn } from '../support/openapi.js';
import { launch, RUNNING } from '../support/program.js';
import { scratchDirectory } from '../support/testBot.js';

/** An empty directory, a stand-in with one server, and ways to run the built program between them. */
export async function openHost() {
  const directory = scratchDirectory();
  const discord = await startCheckedStandIn({ deadlineMs: 60_000 });
  const channel = discord.addChannel(discord.addGuild());
  const [white, black] = ['Light', 'Dark'].map((name) => discord.addUser(name));
  const databasePath = join(directory, 'data/merels.db');
  const programs = [];
  onTestFinished(async () => {
    await Promise.all(programs.map((program) => program.stop('SIGKILL')));
    await discord.close();
    expect(discord.violations).toEqual([]);
  });

  const host = {
    directory,
    discord,
    channel,
    white,
    black,
    databasePath,

    merels(args, { env, ...options } = {}) {
      const settings = { DISCORD_TOKEN: discord.token, ...env };
      programs.push(launch(args, { directory, apiUrl: discord.url, env: settings, ...options }));
      return programs.at(-1);
    },

    async start(options) {
      const program = host.merels(['start'], options);
      await program.printed(RUNNING);
      return program;
    },

    run: async (user, name, values) => (await discord.command(user, channel, name, values)).message,
    press: async (user, message, button) => (await discord.press(user, message, button)).message,
    moves: () => select(databasePath, 'SELECT moves FROM games')[0].moves,

    /** Starts a game and types its moves. Gives the last board. */
    async play(moves) {
      let board = await host.press(black, await host.run(white, 'challenge', { color: 'white' }), en('buttons.accept'));
      for (const [ply, move] of moves.split(' ').entries())
        board = await host.run(ply % 2 ? black : white, 'move', { move });
      return board;
    },
  };
  return host;
}

/** A loopback address at which nothing listens. */
export async function closedAddress() {
  const server = createServer();
  const address = await listen(server, 0);
  await shutDown(server);
  return address;
}

/** It ends with one line that names the cause, and no stack. */
export async function expectRefusal(program, cause) {
  const { code, stderr } = await program.exited;
  expect(stderr).toMatch(cause);
  expect(stderr).toMatch(/^[^\n]+\.\n$/);
  expect(code).toBe(1);
}
