import markdownit from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { shorten, visibleText } from '../../src/discord/markdown.js';
import { userName } from '../../src/discord/views/names.js';
import { en, says } from '../support/messages.js';
import { startTestBot } from '../support/testBot.js';

const INVITE = 'discord.gg/abcdef';
const parser = markdownit({ linkify: true });
parser.linkify.set({ fuzzyLink: true });

describe('a name', () => {
  it.each([INVITE, 'example.com', 'www.example.com', 'https://example.com', 'a@example.com', '[a](b.co)', '*_`a\\'])(
    '%s reads as it was written, and makes no link',
    (name) => {
      expect(parser.renderInline(userName(name)).replaceAll('\u200b', '')).toBe(`<strong>${name}</strong>`);
    },
  );

  it.each(['\u202e', '\u200b\u200d', '\u3164', '\u2800 \u2800', '\ufe0f', '\u00ad', '\u{e0041}', '\ud83d', ' '])(
    'of only %j shows as a placeholder',
    (name) => expect(parser.renderInline(userName(name))).toMatch(/^<strong>[!-~]+<\/strong>$/),
  );

  it.each(['👨‍👩‍👧', '❤️', 'می‌خواهم', 'é'])('%s keeps its joiners and marks', (name) => {
    expect(visibleText(name)).toBe(name);
  });

  it.each(['a', '😀', '🇩🇪', '👨‍👩‍👧'])('of many %s is cut between them', (character) => {
    for (let longest = 1; longest < 30; longest++) {
      const kept = character.repeat(Math.floor((longest - 1) / character.length));
      expect(shorten(character.repeat(32), longest)).toBe(`${kept}…`);
    }
  });
});

it.each([INVITE, '\u202e'])('%j is inert wherever its player is named', async (name) => {
  const { discord, run, win, board, channel, white, admin } = await startTestBot();
  const player = discord.addUser(name);
  await win([player, white]);
  const shown = [
    board(),
    await run(white, 'games'),
    await run(white, 'leaderboard', { variant: 'three' }),
    await run(white, 'profile', { player }),
    await run(admin, 'settings', { hide: player }),
    await run(white, 'import', { text: `[White "${name}"]\n1. d6 f4` }),
    await run(white, 'import', { text: `[Variant "x${name}"]\n1. d6 f4` }),
  ];
  discord.revoke(channel, 'AttachFiles');
  shown.push(await run(player, 'export'));
  const contents = shown.map((message) => discord.current(message).content);
  for (const content of contents) {
    expect(content).not.toContain(name);
    expect(content).not.toContain('****');
  }
  const read = contents.map((content) => content.replace(/[\\\u200b]/g, ''));
  expect(read.filter((content) => content.includes(visibleText(name))).length).toBeGreaterThanOrEqual(7);
});

it('fits 32 emoji into an autocomplete label and a thread’s name', async () => {
  const { discord, run, press, begin, suggest, channel, admin } = await startTestBot();
  const players = ['😀', '🙂'].map((emoji) => discord.addUser(emoji.repeat(32)));
  await press(admin, await run(admin, 'settings'), says('settings.threads'));
  await begin({ variant: 'twelve' }, players);
  const [label] = await suggest(players[0], 'board', { game: '' });
  expect(label.length).toBeLessThanOrEqual(100);
  expect(label).toMatch(/(🙂)+… .* #\d+$/u);
  expect(label).toContain(en('variants.twelve'));
  const thread = [...discord.channels.values()].find(({ parent }) => parent === channel);
  expect(thread.name.length).toBeLessThanOrEqual(100);
  expect(thread.name).toMatch(/^😀+… – 🙂+…$/u);
});
