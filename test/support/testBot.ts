import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { makeApp } from '../../src/cli/app.js';
import { makeLog } from '../../src/cli/log.js';
import { makeRandom } from '../../src/computer/random.js';
import { DOUBLE_TAP_MS } from '../../src/discord/doubleTaps.js';
import { en } from './messages.js';
import { startCheckedStandIn } from './openapi.js';

export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'merels-test-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/**
 * The whole bot, on real discord.js and real SQLite, logged in to a stand-in with one server and three people.
 * Its time is injected. The test fails if the bot breaks one of Discord's rules or logs an error.
 */
export async function startTestBot({
  standIn = {},
  expectErrors = false,
  startAt = Date.UTC(2027, 0, 10, 12),
  databasePath = join(scratchDirectory(), 'merels.db'),
} = {}) {
  let elapsed = 0;
  let wallStep = 0;
  const now = () => startAt + elapsed;
  const time = { wall: () => now() + wallStep, monotonic: () => elapsed };
  const discord = await startCheckedStandIn({ now, deadlineMs: 20_000, routeLimits: false, ...standIn });
  const guild = discord.addGuild();
  const channel = discord.addChannel(guild);
  const [white, black, watcher] = ['Light', 'Dark', 'Watcher'].map((name) => discord.addUser(name));
  const admin = discord.addUser('Admin', { manager: true });
  const logged = [];
  const log = makeLog(discord.token, { write: (line) => logged.push(JSON.parse(line)) });
  const random = makeRandom(1);
  let bot;
  let spareThread;

  async function start() {
    bot = makeApp({ token: discord.token, apiUrl: discord.url, databasePath, log, time, random });
    await bot.start();
  }

  await start();
  onTestFinished(async () => {
    await bot.stop();
    await discord.close();
    expect(discord.violations).toEqual([]);
    if (!expectErrors) expect(logged.filter(({ level }) => level === 'error')).toEqual([]);
  });

  /** Waits for everything that follows from an action, and gives the bot's first answer. */
  async function answerTo(action) {
    const reply = await action;
    await bot.settle();
    return reply.message.loading ? discord.current(reply.message) : reply.message;
  }

  const testBot = {
    discord,
    guild,
    channel,
    white,
    black,
    watcher,
    admin,
    logged,
    databasePath,
    now,
    settle: () => bot.settle(),
    play: () => bot.play,
    closed: () => bot.closed,

    run: (user, name, values = {}, place = channel) => answerTo(discord.command(user, place, name, values)),
    press: (user, message, button) => answerTo(discord.press(user, message, button)),
    /** Presses a button, and then one on its answer, too slowly for a double tap. */
    async pressTwice(user, message, button, second = button) {
      const answer = await testBot.press(user, message, button);
      testBot.skip(DOUBLE_TAP_MS);
      return testBot.press(user, answer, second);
    },
    select: (user, message, picks, id) => answerTo(discord.select(user, message, picks, id)),
    suggest: async (user, name, values, place = channel) =>
      (await discord.autocomplete(user, place, name, values)).choices.map((choice) => choice.name),

    /** The boards that are still standing in a channel, oldest first. */
    boards: (place = channel) => discord.messages(place).filter((message) => !message.ephemeral && isBoard(message)),
    board: (place = channel) => testBot.boards(place).at(-1),
    last: (place = channel, viewer = undefined) => discord.messages(place, viewer).at(-1),

    /** Starts a game in which the first player has White, and gives its first board. */
    async begin(options = {}, [first, second] = [white, black], place = channel) {
      const challenge = await testBot.run(first, 'challenge', { opponent: second, color: 'white', ...options }, place);
      return testBot.press(second, challenge, en('buttons.accept'));
    },

    /** Types the moves in turn, and gives the last answer. */
    async type(moves, players = [white, black], place = channel) {
      let answer;
      for (const [ply, move] of moves.split(' ').entries()) {
        answer = await testBot.run(players[ply % 2], 'move', { move }, place);
        expect(answer.ephemeral, answer.content).toBe(false);
      }
      return answer;
    },

    /** Presses the buttons of each move in turn, and gives the board as it then is. */
    async tap(board, moves, players = [white, black]) {
      for (const [ply, move] of moves.split(' ').entries()) {
        for (const point of move.split(/[-x]/)) await testBot.press(players[ply % 2], discord.current(board), point);
      }
      return discord.current(board);
    },

    /** A whole rated game of Three Men's Morris, which the first player wins. */
    async win(players = [white, black], place = channel, options = {}) {
      await testBot.begin({ variant: 'three', ...options }, players, place);
      return testBot.type('a1 a2 b1 b2 c1', players, place);
    },

    /** Lets time pass while the bot is connected. */
    async advance(ms) {
      elapsed += ms;
      // Any event proves the connection, and this one changes nothing.
      await discord.autocomplete(watcher, channel, 'board', { game: '' });
      await bot.settle();
    },

    /** Has the gateway say something that needs no answer, and waits until the bot has heard it. */
    async hearGateway() {
      const heard = once(bot.client.ws, 'THREAD_UPDATE');
      spareThread ??= discord.addThread(discord.addChannel(guild, 'spare'));
      discord.archive(spareThread, { archived: false });
      await heard;
    },

    /** Lets time pass with no word from Discord. */
    skip(ms) {
      elapsed += ms;
    },

    /** Lets time pass in which all is known to be well, but gives the bot's timers no chance to run. */
    overrun(ms) {
      elapsed += ms;
      bot.play.playTime.prove(bot.play.playTime.now());
    },

    /** Sets the bot's wall clock wrong. Discord's stays right. */
    stepWallClock(ms) {
      wallStep += ms;
    },

    async restart(downFor = 0, whileDown = () => {}) {
      await bot.stop();
      whileDown();
      elapsed += downFor;
      await start();
      await bot.settle();
    },

    query(sql, ...values) {
      const db = new Sqlite(databasePath, { readonly: true });
      try {
        return db.prepare(sql).all(...values);
      } finally {
        db.close();
      }
    },
  };
  return testBot;
}

export function isBoard(message) {
  return message.files.some(({ name }) => name === 'board.png') || message.content.includes('  a   b   c');
}

/** The points that can be tapped, in the order of the alphabet. */
export function keys(message) {
  return message.buttons
    .filter(({ customId, disabled }) => customId?.startsWith('point:') && !disabled)
    .map(({ label }) => label)
    .sort();
}

export function labels(message) {
  return message.buttons.map(({ label }) => label);
}

export function expectPrivate(message, text) {
  expect(message.content).toMatch(text);
  expect(message.ephemeral).toBe(true);
}
