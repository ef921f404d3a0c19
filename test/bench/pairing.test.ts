import { InteractionResponseType } from 'discord.js';
import { expect, it } from 'vitest';
import { boardOf } from '../../bench/support/pairing.js';
import { keys, startTestBot } from '../support/testBot.js';

it('waits for the board of an answer that was deferred', async () => {
  const bot = await startTestBot();
  const before = await bot.begin();
  const { message: after } = await bot.discord.press(bot.white, before, 'a1');
  const deferred = Promise.resolve({ type: InteractionResponseType.DeferredMessageUpdate, message: after });
  const shown = boardOf(bot.discord, deferred);
  await bot.press(bot.black, after, 'd1');
  expect([keys(after).includes('d1'), keys(await shown).includes('d1')]).toEqual([true, false]);
});

it('takes no refusal for a board', async () => {
  const bot = await startTestBot();
  const board = await bot.begin();
  bot.skip(1000);
  await expect(boardOf(bot.discord, bot.discord.press(bot.black, board, 'a1'))).rejects.toThrow('Not a board');
});
