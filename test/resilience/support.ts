import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { startTestBot } from '../support/testBot.js';

const STEP = 20_000;

/** Waits for something that the stand-in does not announce, such as a line in the log. */
export async function until(probe) {
  for (let tries = 0; !probe(); tries++) {
    if (tries === 3000) throw new Error(`Still false: ${probe}`);
    await sleep(20);
  }
}

export const OUTAGE = { kind: 'server-error', status: 503, times: Number.POSITIVE_INFINITY };

/** The player to move has this long left to the millisecond. */
export async function expectTimeLeft({ advance, ending }, ms, winner = 1) {
  // After an outage, clocks wait for the first good answer.
  await advance(0);
  await advance(ms - 1);
  expect(ending()).toBeNull();
  await advance(1);
  expect(ending()).toEqual({ reason: 'timeout', winner });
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

    /** Lets time pass, in steps, with nothing but the gateway's events to say that Discord is there. */
    async wait(ms) {
      for (let left = ms; left > 0; left -= STEP) {
        bot.skip(Math.min(left, STEP));
        await bot.hearGateway();
        await bot.settle();
      }
    },

    /** The faces of the clock on a board, White's and then Black's. */
    faces: (board) => board.content.match(/\d+:\d\d(?!\d|:R)/g),
    clock: () => JSON.parse(bot.query('SELECT clock FROM games ORDER BY id')[0].clock),
    owed: () => bot.query('SELECT id FROM boards WHERE owedSince IS NOT NULL OR notice IS NOT NULL').length,

    expectOneEndedBoard(where = place) {
      expect(bot.boards(where).map(({ buttons }) => buttons[0].customId)).toEqual(['rematch:1']);
    },

    expectOneBoard(text, where = place) {
      expect(bot.boards(where).map(({ content }) => content)).toEqual([expect.stringContaining(text)]);
    },
  };
}
