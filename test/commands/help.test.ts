import { ApplicationCommandType } from 'discord.js';
import { expect, it } from 'vitest';
import { TRANSLATIONS } from '../../src/locales/translator.js';
import { startTestBot } from '../support/testBot.js';

it.each(['en-US', ...Object.keys(TRANSLATIONS)])('/help says briefly what each command does in %s', async (locale) => {
  const { discord, run } = await startTestBot();
  const { content } = await run(discord.addUser('Light', { locale }), 'help');
  const described = discord
    .commands()
    .filter(({ name, type }) => type === ApplicationCommandType.ChatInput && name !== 'help')
    .map((command) => `\`/${command.name}\` ${command.description_localizations[locale] ?? command.description}`);
  expect(described.filter((line) => !content.includes(line))).toEqual([]);
  expect(content.length).toBeLessThan(1400);
});
