import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { startTestBot } from '../support/testBot.js';

/** Waits for something that the stand-in does not announce, such as a line in the log. */
export async function until(probe) {
  for (let tries = 0; !probe(); tries++) {
    if (tries === 3000) throw new Error(`Still false: ${probe}`);
    await sleep(20);
  }
}

/** A test bot with one game of Nine Men's Morris, in which both have moved and White is to move. */
export async function openGame({ terms = {}, inThread = false, ...options } = {}) {
  const bot = await startTestBot(options);
  const { discord, white, black } = bot;
  const place = inThread ? discord.addThread(bot.channel) : bot.channel;
  await bot.begin(terms, [white, black], place);
  await bot.type('d6 d2', [white, black], place);
  const stored = () => bot.query('SELECT moves, reason, winner FROM games ORDER BY id')[0];

  return {
    ...bot,
    place,
    moves: () => stored().moves,
    ending: () => stored().reason && { reason: stored().reason, winner: stored().winner },
    refusals: () => discord.requests.filter(({ status }) => status >= 400).map(({ route, code }) => `${route} ${code}`),
    timesLogged: (message) => bot.logged.filter(({ msg }) => msg.startsWith(message)).length,

    /** Waits for all that follows from an action which will get no answer. */
    async unanswered(action) {
      action.catch(() => {});
      const before = discord.requests.length;
      await discord.waitFor(() => discord.requests.length > before);
      await bot.settle();
    },

    expectOneBoard(text) {
      expect(bot.boards(place).map(({ content }) => content)).toEqual([expect.stringContaining(text)]);
    },
  };
}
