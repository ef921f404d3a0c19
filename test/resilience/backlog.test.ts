import { expect, it } from 'vitest';
import { makeGame, rulesOf } from '../../src/engine/index.js';
import { DAY, MINUTE, SECOND } from '../../src/model/time.js';
import { forfeitGame } from '../../src/play/games/finish.js';
import { startGame } from '../../src/play/games/start.js';
import { OUTAGE, openGame } from './support.js';

/** Starts a game as a competition would: with no interaction. */
function pair({ play, guild, white, black }, channel, control) {
  const setup = { scopeId: guild.id, source: 'challenge', seats: [white.id, black.id], control, rated: true };
  const place = { channelId: channel.id, fallbackId: null, locale: 'en-US' };
  return startGame(play(), { ...setup, opening: makeGame(rulesOf('three')) }, place);
}

it('shows a game that was started, and then forfeited, without an interaction', async () => {
  const bot = await openGame();
  const { discord, guild, play, type, settle, board, boards, query, white, black } = bot;
  const channel = discord.addChannel(guild);
  const { id } = pair(bot, channel, '3+2');
  await settle();
  expect(board(channel).pinged.toSorted()).toEqual([white.id, black.id]);
  await type('a1 b2', [white, black], channel);
  forfeitGame(play(), play().store.games.get(id), 1);
  await settle();
  expect(boards(channel).map(({ buttons }) => buttons[0].customId)).toEqual([`rematch:${id}`]);
  expect(query('SELECT userId FROM ratings WHERE rating > 1500')).toEqual([{ userId: white.id }]);
});

it('catches up live games first, and never meets a rate limit', async () => {
  const bot = await openGame({ standIn: { routeLimits: true } });
  const { discord, guild, wait, restart, owed, board } = bot;
  discord.inject(OUTAGE);
  await wait(MINUTE);
  const [slow, live] = ['3d', '3+2'].map((control) =>
    Array.from({ length: 45 }, () => discord.addChannel(guild)).filter((channel) => pair(bot, channel, control)),
  );
  await restart(0, () => discord.clearFaults());
  expect(owed()).toBe(0);
  const order = [...slow, ...live].toSorted((a, b) => Number(BigInt(board(a).id) - BigInt(board(b).id)));
  // Twenty are sent at a time, so a game of days starts only when 25 of the live ones are done.
  expect(order.slice(0, 25).filter((channel) => slow.includes(channel))).toEqual([]);
  expect(discord.requests.filter(({ status }) => status === 429)).toEqual([]);
});

it('rests a channel that refuses its boards', async () => {
  const bot = await openGame();
  const { discord, guild, settle, advance, refusals } = bot;
  const channel = discord.addChannel(guild);
  discord.revoke(channel, 'ViewChannel');
  for (let game = 0; game < 25; game++) pair(bot, channel, '3d');
  await settle();
  expect(refusals()).toHaveLength(1);
  await advance(5 * SECOND);
  expect(refusals()).toHaveLength(2);
});

it('stays far from the ban when every channel refuses, and backs off', async () => {
  const bot = await openGame();
  const { discord, guild, settle, advance, refusals, query } = bot;
  for (let game = 0; game < 250; game++) {
    const channel = discord.addChannel(guild);
    discord.revoke(channel, 'ViewChannel');
    pair(bot, channel, '3d');
  }
  await settle();
  await advance(MINUTE - 1);
  expect(refusals().length).toBeGreaterThanOrEqual(200);
  expect(refusals().length).toBeLessThanOrEqual(220);
  await advance(2 * DAY);
  expect(query('SELECT id FROM games WHERE endedAt IS NOT NULL')).toEqual([]);
});
