import { expect, it } from 'vitest';
import { startNewsBot } from '../seasons/support.js';
import { en, says } from '../support/messages.js';
import { keys, labels, startTestBot } from '../support/testBot.js';

/** The second half lands on the answer to the first. */
async function doubleTap({ press, discord, settle }, user, message, button, second = button) {
  const answer = await press(user, message, button);
  await discord.press(user, answer, second);
  await settle();
  return answer;
}

it.each([
  ['settings', 'buttons.reset'],
  ['preferences', 'buttons.erase'],
])('a double tap in /%s does not confirm its own question', async (command, button) => {
  const bot = await startTestBot();
  const question = await doubleTap(bot, bot.admin, await bot.run(bot.admin, command), en(button));
  expect(labels(bot.discord.current(question))).toEqual([en(button), en('buttons.cancel')]);
});

it.each([
  ['settings', 'settings.threads'],
  ['preferences', 'preferences.labels.pings'],
])('a double tap turns a switch in /%s once', async (command, button) => {
  const bot = await startTestBot();
  const page = await bot.run(bot.admin, command);
  await doubleTap(bot, bot.admin, page, says(button));
  expect(labels(bot.discord.current(page))).not.toEqual(labels(page));
});

it('a double tap posts the daily puzzle, and another opens it without a move', async () => {
  const bot = await startNewsBot();
  await doubleTap(bot, bot.admin, await bot.openPage(), says('news.settings.postsPuzzle'));
  expect(bot.play().store.servers.get(bot.guild.id).settings.postsPuzzle).toBe(true);
  const [post] = bot.posts();
  const board = await bot.press(bot.white, post, en('news.solve'));
  await bot.discord.press(bot.white, board, keys(board)[0]);
  await bot.discord.press(bot.white, post, en('news.solve'));
  await bot.settle();
  expect(bot.posts().map(({ id }) => id)).toEqual([post.id, board.id]);
  expect(bot.discord.current(board).buttons).toEqual(board.buttons);
});

it('a double tap that posts a Play panel starts no wait, and one on Play does not cancel it', async () => {
  const bot = await startTestBot();
  const { run, pressTwice, query, admin, white } = bot;
  const page = await pressTwice(
    admin,
    await run(admin, 'settings'),
    en('settingsPages.more'),
    en('settingsPages.lobby'),
  );
  const panel = await doubleTap(bot, admin, page, en('playPanel.post'), en('playPanel.play'));
  await doubleTap(bot, white, panel, en('playPanel.play'), en('buttons.cancel'));
  expect(query('SELECT challengerId FROM challenges')).toEqual([{ challengerId: white.id }]);
});
