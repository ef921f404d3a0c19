import type { ButtonInteraction } from 'discord.js';
import { expect, test } from 'vitest';
import { slash } from './harness.js';

test('a private reply is deleted through its token', async () => {
  const { discord, channel, interaction } = await slash();
  await interaction.reply({ content: 'Secret', flags: 'Ephemeral' });
  await interaction.deleteReply();
  expect(discord.messages(channel)).toEqual([]);
  expect(discord.violations).toEqual([]);
});

test("a private message is deleted through its button's token, after its own has expired", async () => {
  const { discord, channel, host, interaction, pending, receive } = await slash();
  const components = [{ type: 1, components: [{ type: 2, style: 2, label: 'Close', custom_id: 'close' }] }];
  await interaction.reply({ components, flags: 'Ephemeral' });
  discord.expireTokens();
  const press = (await receive(discord.press(host, (await pending).message, 'Close'))).interaction as ButtonInteraction;
  await press.deferUpdate();
  await press.deleteReply();
  await expect(press.deleteReply()).rejects.toMatchObject({ code: 10008 });
  await press.followUp('Closed');
  expect(discord.messages(channel)).toMatchObject([{ content: 'Closed', ephemeral: false }]);
  expect(discord.violations).toEqual([]);
});

test.each([true, false])('a follow-up is edited and deleted through the token (private: %s)', async (ephemeral) => {
  const { discord, interaction } = await slash();
  await interaction.reply('First');
  const followUp = await interaction.followUp({ content: 'Second', flags: ephemeral ? 'Ephemeral' : undefined });
  await interaction.editReply({ message: followUp, content: 'Changed' });
  expect(discord.current(followUp)).toMatchObject({ content: 'Changed', ephemeral });
  await interaction.deleteReply(followUp);
  expect(discord.current(followUp)).toBeUndefined();
  expect(discord.violations).toEqual([]);
});
