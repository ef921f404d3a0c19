import type { ButtonInteraction } from 'discord.js';
import { expect, test } from 'vitest';
import { inChannel, postTo, slash } from './harness.js';

const BLOCKED = { status: 400, code: 200000 };

test('a blocked word stops a post, an edit and the name of a thread, in that guild only', async () => {
  const { discord, client, guild, channel, text } = await inChannel();
  const sent = await text.send('fine');
  discord.blockWords(guild, 'Turnip', 'a');
  await expect(text.send('TURNIPS')).rejects.toMatchObject(BLOCKED);
  await expect(sent.edit('turnip')).rejects.toMatchObject(BLOCKED);
  await expect(sent.startThread({ name: 'Turnip v Leek' })).rejects.toMatchObject({ code: 200001 });
  await expect(postTo(client, discord.addThread(channel))).rejects.toMatchObject(BLOCKED);
  await postTo(client, discord.addChannel(discord.addGuild()));
  expect(discord.messages(channel)).toMatchObject([{ content: 'fine' }]);
  expect(discord.violations).toEqual([]);
});

test('a blocked response can be tried again', async () => {
  const { discord, guild, channel, host, receive, interaction, pending } = await slash();
  discord.blockWords(guild, 'turnip');
  await expect(interaction.reply('turnip')).rejects.toMatchObject(BLOCKED);
  await interaction.reply('fine');
  await expect(interaction.editReply('turnip')).rejects.toMatchObject(BLOCKED);
  await expect(interaction.followUp('turnip')).rejects.toMatchObject(BLOCKED);

  const press = await receive(discord.press(host, (await pending).message, { customId: 'go' }));
  const pressed = press.interaction as ButtonInteraction;
  await expect(pressed.update('turnip')).rejects.toMatchObject(BLOCKED);
  await pressed.update('still fine');
  expect(discord.messages(channel)).toMatchObject([{ content: 'still fine' }]);
  expect(discord.violations).toEqual([]);
});
