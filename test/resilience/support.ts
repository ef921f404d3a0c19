import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { openClubhouse } from '../support/clubhouse.js';

/** Waits for something that the stand-in does not announce, such as a line in the log. */
export async function until(probe) {
  for (let tries = 0; !probe(); tries++) {
    if (tries === 3000) throw new Error(`Still false: ${probe}`);
    await sleep(20);
  }
}

/** A clubhouse with one game of Nine Men's Morris, in which both have moved and White is to move. */
export async function openGame({ terms = {}, inThread = false, ...options } = {}) {
  const house = await openClubhouse(options);
  const { discord, white, black } = house;
  const place = inThread ? discord.addThread(house.channel) : house.channel;
  await house.begin(terms, [white, black], place);
  await house.type('d6 d2', [white, black], place);
  const stored = () => house.query('SELECT moves, ending FROM matches ORDER BY id')[0];

  return {
    ...house,
    place,
    moves: () => stored().moves,
    ending: () => JSON.parse(stored().ending),
    refusals: () => discord.requests.filter(({ status }) => status >= 400).map(({ route, code }) => `${route} ${code}`),
    timesLogged: (message) => house.logged.filter(({ msg }) => msg.startsWith(message)).length,

    /** Waits for all that follows from an action which will get no answer. */
    async unanswered(action) {
      action.catch(() => {});
      const before = discord.requests.length;
      await discord.waitFor(() => discord.requests.length > before);
      await house.settle();
    },

    expectOneBoard(text) {
      expect(house.boards(place).map(({ content }) => content)).toEqual([expect.stringContaining(text)]);
    },
  };
}
