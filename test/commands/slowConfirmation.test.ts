import { expect, it, onTestFinished, vi } from 'vitest';
import { Webhooks } from '../../src/discord/webhooks.js';
import { en } from '../support/messages.js';
import { isBoard, startTestBot } from '../support/testBot.js';

it('a challenge that is accepted before Discord has confirmed its message stays a board', async () => {
  const { discord, settle, channel, white, black } = await startTestBot();
  const { request } = Webhooks.prototype;
  let confirm;
  const confirmed = new Promise((resolve) => {
    confirm = resolve;
  });
  const slow = vi.spyOn(Webhooks.prototype, 'request').mockImplementationOnce(async function (...values) {
    return (await Promise.all([request.apply(this, values), confirmed]))[0];
  });
  onTestFinished(() => slow.mockRestore());
  const { message } = await discord.command(white, channel, 'challenge', { opponent: black });
  await discord.press(black, message, en('buttons.accept'));
  confirm();
  await settle();
  expect(isBoard(discord.current(message))).toBe(true);
});
