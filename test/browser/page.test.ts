// The page with a bot that is not Merels, which each test answers by hand.
import type {
  AutocompleteInteraction,
  ChatInputCommandInteraction,
  Interaction,
  MessageComponentInteraction,
  TextChannel,
} from 'discord.js';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startSite } from '../../src/demo/site.js';
import { connect } from '../fake-discord/harness.js';
import { launchBrowser, openChat } from './harness.js';

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

async function open() {
  const setup = await connect();
  const { discord, client, guild, channel, host, guest } = setup;
  const site = await startSite({ discord, guild, players: [host, guest], starters: [] });
  onTestFinished(() => site.close());
  const chat = await openChat(browser, site.url);
  onTestFinished(() => chat.page.close());
  client.on('interactionCreate', (interaction) => {
    if (interaction.isAutocomplete()) void suggest(interaction);
  });

  /** What the bot receives when the player does this. */
  async function sentBy<T extends Interaction = ChatInputCommandInteraction>(act: () => Promise<void>) {
    const received = new Promise<T>((resolve) =>
      client.on('interactionCreate', (each) => void (each.isAutocomplete() || resolve(each as T))),
    );
    await act();
    return received;
  }
  const enter = () => chat.page.keyboard.press('Enter');
  return { ...setup, ...chat, text: client.channels.cache.get(channel.id) as TextChannel, sentBy, enter };
}

function suggest(interaction: AutocompleteInteraction) {
  return interaction
    .respond([{ name: `Did you mean ${interaction.options.getFocused()}?`, value: 'meant' }])
    .catch(() => {});
}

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
  await page.getByRole('alert').getByText('count must be a whole number.').waitFor();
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
  expect(await messages.innerText()).toContain('Only you can see this');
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
  await page.getByRole('button', { name: 'Side room', pressed: true }).waitFor();
  expect(await messages.innerText()).toContain('Over here');
  await inThread.delete();
  await messages.waitFor({ state: 'detached' });
});
