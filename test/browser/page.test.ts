// The page with a bot that is not Merels, which each test answers by hand.
import type { Interaction, MessageComponentInteraction, ModalSubmitInteraction } from 'discord.js';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { MODAL } from '../fake-discord/harness.js';
import { openWithBot } from './hand-bot.js';
import { launchBrowser } from './harness.js';

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

const open = () => openWithBot(browser);

test('a command is built by keyboard alone, with a choice and a suggestion', async () => {
  const { page, line, sentBy, enter } = await open();
  await page.keyboard.type('/ec');
  await enter();
  await page.keyboard.press('Tab');
  await page.keyboard.type('this');
  await page.getByRole('option', { name: 'Did you mean this?' }).waitFor();
  await page.keyboard.press('ArrowDown');
  await enter();
  await page.keyboard.type('tone:');
  await page.keyboard.press('Tab');
  expect(await line.inputValue()).toBe('/echo text:Did you mean this? tone:Very loud ');
  expect(String(await sentBy(enter))).toBe('/echo text:meant tone:loud');
});

test('a pasted line works, and a wrong one is kept with the reason', async () => {
  const { page, line, guest, channel, type, sentBy, enter } = await open();
  await line.fill('  /ECHO d3 to d2  Count: 3 private:true user:@guest channel:games');
  const sent = await sentBy(enter);
  expect(String(sent)).toBe(`/echo text:d3 to d2 count:3 private:true user:${guest.id} channel:${channel.id}`);
  await sent.reply('ok');
  await type('/echo count:many');
  await page.getByRole('alert').getByText('count').waitFor();
  expect(await line.inputValue()).toBe('/echo count:many');
});

test('subcommands are listed for those who may use them', async () => {
  const { page, line, playAs, sentBy, enter } = await open();
  await line.fill('/');
  await page.getByRole('option', { name: '/admin theme' }).tap();
  await page.keyboard.type('oak');
  expect(String(await sentBy(enter))).toBe('/admin theme name:oak');
  await line.fill('/admin theme ');
  await page.getByText('name · The name').waitFor();
  await playAs('Guest');
  await line.fill('/');
  expect(await page.getByRole('option').locator('b').allInnerTexts()).toEqual(['/echo']);
});

test('a file is uploaded', async () => {
  const { page, line, sentBy, enter } = await open();
  await line.fill('/echo ');
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('option', { name: 'file:' }).tap(),
  ]);
  await chooser.setFiles({ name: 'my game.txt', mimeType: 'text/plain', buffer: Buffer.from('1. d6 é') });
  await expect.poll(() => line.inputValue(), { timeout: 10_000 }).toContain('my game.txt');
  const { url } = (await sentBy(enter)).options.getAttachment('file', true);
  expect(await (await fetch(url)).text()).toBe('1. d6 é');
});

test('a private reply shows only to its player', async () => {
  const { line, messages, playAs, sentBy, enter } = await open();
  await line.fill('/echo');
  await (await sentBy(enter)).reply({ content: 'A secret', flags: 'Ephemeral' });
  await messages.getByText('A secret').waitFor();
  await playAs('Guest');
  expect(await messages.count()).toBe(0);
  await playAs('Host');
  expect(await messages.innerText()).toContain('A secret');
});

test("Discord's Markdown is drawn, and HTML stays text everywhere", async () => {
  const { page, messages, text, guest, errors } = await open();
  const html = '<img src=x onerror=alert(1)>';
  const soon = Math.floor(Date.now() / 1000) + 3 * 86_400;
  await text.send({
    content: `**bold** __under__ <@${guest.id}> \`<@1>\`\n-# small <t:${soon}:R>\n${html} [a](javascript:alert(1)) ![b](/icon.svg)`,
    embeds: [{ title: html, description: html, fields: [{ name: html, value: html }], footer: { text: html } }],
    components: [{ type: 1, components: [{ type: 2, style: 1, custom_id: 'a', label: html }] }],
    files: [{ name: 'page.html', attachment: Buffer.from(html) }],
  });
  await messages.waitFor();
  const parts = messages.locator('.prose').first().locator('strong, u, .mention, code, small');
  expect(await parts.allInnerTexts()).toEqual(['bold', 'under', '@Guest', '<@1>', 'small in 3 days']);
  expect((await messages.innerText()).split(html)).toHaveLength(8);
  expect(await messages.locator('img:not(.avatar), [href^="javascript"]').count()).toBe(0);
  const file = await page.request.get(
    new URL(String(await messages.locator('.file').getAttribute('href')), page.url()).href,
  );
  expect(file.headers()['content-type']).toBe('application/octet-stream');
  expect(errors).toEqual([]);
});

test('menus, edits, threads, links and deletions', async () => {
  const { page, messages, text, channel, sentBy } = await open();
  const menus = [
    { type: 3, custom_id: 'theme', placeholder: 'Theme', options: [{ label: 'Oak', value: 'oak' }] },
    { type: 8, custom_id: 'where', placeholder: 'Where', max_values: 5 },
  ];
  const message = await text.send({ components: menus.map((menu) => ({ type: 1, components: [menu] })) });
  const theme = await sentBy<MessageComponentInteraction & Interaction>(
    async () => void (await page.getByLabel('Theme').selectOption('Oak')),
  );
  expect(theme).toMatchObject({ values: ['oak'] });
  await theme.update('Now oak');
  await messages.getByText('Now oak').waitFor();
  await page.getByText('Where').tap();
  await page.getByRole('checkbox', { name: '#games' }).check();
  expect(await sentBy(() => page.getByRole('button', { name: 'Done' }).tap())).toMatchObject({ values: [channel.id] });

  const inThread = await (await message.startThread({ name: 'Side room' })).send('Over here');
  await text.send(`[Follow](${inThread.url})`);
  await page.getByRole('link', { name: 'Follow' }).tap();
  await page.getByRole('button', { name: 'Side room' }).waitFor();
  expect(await messages.innerText()).toContain('Over here');
  await inThread.delete();
  await messages.waitFor({ state: 'detached' });
});

test('a dismissed message stays away through an edit and a reload, and the bot is not told', async () => {
  const { page, discord, messages, text, echo } = await open();
  await text.send('Public');
  const command = await echo();
  await command.reply({ content: 'A secret', flags: 'Ephemeral' });
  await page.getByRole('button', { name: 'Dismiss' }).tap();
  await messages.getByText('A secret').waitFor({ state: 'detached' });
  await command.editReply('Still a secret');
  await text.send('Later');
  for (const step of [async () => {}, () => page.reload()]) {
    await step();
    await messages.getByText('Later').waitFor();
    expect(await messages.locator('.prose').allInnerTexts()).toEqual(['Public', 'Later']);
  }
  expect(discord.violations).toEqual([]);
});

test("the language is one player's, and a reload keeps player, language and channel", async () => {
  const { page, discord, guild, line, playAs, goTo, echo } = await open();
  const lounge = discord.addChannel(guild, 'lounge');
  const language = page.getByLabel('Language');
  await playAs('Guest');
  await goTo('lounge');
  await language.selectOption({ label: 'Deutsch' });
  await page.locator('#language-code').getByText('de').waitFor();
  await page.reload();
  await page.getByRole('button', { name: 'lounge' }).waitFor();
  expect(await language.inputValue()).toBe('de');
  await line.fill('/');
  await page.getByRole('option', { name: 'Wiederholt' }).waitFor();
  expect(await echo()).toMatchObject({ locale: 'de', channelId: lounge.id, user: { globalName: 'Guest' } });
  await playAs('Host');
  expect(await language.inputValue()).toBe('en-US');
});

test('a modal is cancelled, or submitted with many lines', async () => {
  const { page, messages, echo, sentBy, errors } = await open();
  const dialog = page.getByRole('dialog', { name: MODAL.title });
  await (await echo()).showModal(MODAL);
  await dialog.getByRole('button', { name: 'Cancel' }).tap();
  await dialog.waitFor({ state: 'detached' });

  await (await echo()).showModal(MODAL);
  await dialog.getByRole('button', { name: 'Submit' }).tap();
  await dialog.locator('textarea:invalid').focus();
  await page.keyboard.type('one/two\nthree');
  const sent = await sentBy<ModalSubmitInteraction>(() => dialog.getByRole('button', { name: 'Submit' }).tap());
  expect(['lines', 'name'].map((id) => sent.fields.getTextInputValue(id))).toEqual(['one/two\nthree', 'Untitled']);
  await sent.reply('Read');
  await dialog.waitFor({ state: 'detached' });
  await messages.getByText('Read').waitFor();
  expect(errors).toEqual([]);
});

test('a modal that cannot be sent stays open with its text', async () => {
  const { page, discord, guild, channel, echo } = await open();
  discord.addChannel(guild, 'lounge');
  await (await echo()).showModal(MODAL);
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Lines').fill('Precious');
  discord.deleteChannel(channel);
  await dialog.getByRole('button', { name: 'Submit' }).tap();
  await dialog.getByRole('alert').waitFor();
  expect(await dialog.getByLabel('Lines').inputValue()).toBe('Precious');
});

test('a user menu offers the players', async () => {
  const { page, text, guest, sentBy } = await open();
  await text.send({ components: [{ type: 1, components: [{ type: 5, custom_id: 'who', placeholder: 'Who' }] }] });
  const picked = await sentBy(() => page.getByLabel('Who').selectOption('@Guest'));
  expect(picked).toMatchObject({ componentType: 5, values: [guest.id] });
});

test('link buttons jump to a message or a channel, or say that it is gone', async () => {
  const { page, discord, channel, messages, text } = await open();
  const [first, deleted] = [await text.send('First'), await text.send('Tall\n'.repeat(60))];
  const thread = await first.startThread({ name: 'Side room' });
  const links = { First: first.url, Deleted: deleted.url, Thread: thread.url, Outside: discord.url, Off: first.url };
  const buttons = Object.entries(links).map(([label, url]) => ({
    type: 2,
    style: 5,
    label,
    url,
    disabled: label === 'Off',
  }));
  await text.send({ components: [{ type: 1, components: buttons }] });
  const link = (name: string) => page.getByRole('link', { name });
  expect(await link('Outside').getAttribute('target')).toBe('_blank');
  expect(await page.getByRole('button', { name: 'Off' }).isDisabled()).toBe(true);

  await link('First').tap();
  await page.locator(`#message-${first.id}:focus`).waitFor();
  expect((await messages.first().boundingBox())?.y).toBeGreaterThan(0);
  await deleted.delete();
  await messages.getByText('Tall').waitFor({ state: 'detached' });
  await link('Deleted').tap();
  await page.getByRole('alert').getByText('message').tap();

  await link('Thread').tap();
  await page.getByRole('button', { name: 'Side room' }).waitFor();
  for (const each of discord.channels.values()) if (each.parent === channel) discord.deleteChannel(each);
  await link('Thread').tap();
  await page.getByRole('alert').getByText('channel').waitFor();
});
