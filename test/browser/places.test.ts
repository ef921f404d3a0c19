// Threads, members and roles on the page, with a bot that each test answers by hand.
import { Routes } from 'discord.js';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { COMMANDS } from '../fake-discord/harness.js';
import { openWithBot } from './hand-bot.js';
import { launchBrowser } from './harness.js';

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

test("a member's menu opens from a mention and from the list, and is not among the slash commands", async () => {
  const { page, line, discord, client, text, guest, host, sentBy, errors } = await openWithBot(browser);
  await client.rest.put(Routes.applicationCommands(discord.botUser.id), {
    body: [...COMMANDS, { type: 2, name: 'Wave' }],
  });
  await text.send(`Hello <@${guest.id}>`);
  await page.reload();
  const wave = () => sentBy(() => page.getByRole('dialog').getByRole('button', { name: 'Wave' }).tap());
  await page.getByRole('button', { name: '@Guest' }).tap();
  expect(await wave()).toMatchObject({ commandName: 'Wave', targetId: guest.id });
  await page.locator('#place').tap();
  await page.getByRole('group', { name: 'Members' }).getByRole('button', { name: 'Host' }).tap();
  expect(await wave()).toMatchObject({ targetId: host.id });
  await line.fill('/');
  expect(await page.locator('#hints b').allInnerTexts()).toEqual(['/admin theme', '/echo']);
  expect(errors).toEqual([]);
});

test('a role is picked and unpicked in a menu, and its mention pings those who hold it', async () => {
  const { page, discord, guild, host, text, sentBy } = await openWithBot(browser);
  const role = discord.addRole(guild, 'Players', { mentionable: true });
  discord.giveRole(guild, host, role);
  const menu = { type: 6, custom_id: 'role', placeholder: 'Role', min_values: 0 };
  await text.send({
    content: `<@&${role.id}>`,
    allowedMentions: { roles: [role.id] },
    components: [{ type: 1, components: [menu] }],
  });
  expect(await page.locator('.pinged .mention').innerText()).toBe('@Players');
  expect(await sentBy(() => page.getByLabel('Role').selectOption('@Players'))).toMatchObject({ values: [role.id] });
  expect(await sentBy(() => page.getByLabel('Role').selectOption('Role'))).toMatchObject({ values: [] });
});

test('a thread is reached by its notice, by a ping and from the list, and has a way back', async () => {
  const { page, text, host, messages, goTo } = await openWithBot(browser);
  const [one, two] = [await text.threads.create({ name: 'Table 1' }), await text.threads.create({ name: 'Table 2' })];
  await one.send('First');
  await page.getByRole('log').getByRole('link', { name: 'Table 1' }).tap();
  await messages.getByText('First').waitFor();
  await two.send({ content: `Second <@${host.id}>`, allowedMentions: { users: [host.id] } });
  await page.getByRole('status').getByRole('link', { name: 'Table 2' }).tap();
  await messages.getByText('Second').waitFor();
  await page.getByRole('status').waitFor({ state: 'hidden' });
  await goTo('Table 1');
  await page.getByRole('link', { name: 'Back to games' }).tap();
  await page.locator('#place').getByText('games').waitFor();
  await page.reload();
  await expect.poll(() => page.getByRole('log').getByRole('link').allInnerTexts()).toEqual(['#Table 1', '#Table 2']);
});

test('a channel is listed only for those who can see it', async () => {
  const { page, discord, guild, host, playAs } = await openWithBot(browser);
  discord.restrict(discord.addChannel(guild, 'staff'), host);
  const listed = () => page.locator('#channels a').allTextContents();
  await expect.poll(listed).toEqual(['# games', '# staff']);
  await playAs('Guest');
  await expect.poll(listed).toEqual(['# games']);
});
