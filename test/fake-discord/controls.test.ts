import type { UserSelectMenuInteraction } from 'discord.js';
import { expect, test } from 'vitest';
import { NotOffered } from '../../src/fake-discord/not-offered.js';
import { inChannel } from './harness.js';

test('a user menu takes users, who reach discord.js resolved', async () => {
  const { discord, guild, channel, host, guest, text, receive } = await inChannel();
  guest.nicks[guild.id] = 'Nick';
  const menu = { type: 5, custom_id: 'who', default_values: [{ id: host.id, type: 'user' }] };
  await text.send({ components: [{ type: 1, components: [menu] }] });
  const [message] = discord.messages(channel);
  await expect(discord.select(host, message, [channel])).rejects.toThrow(NotOffered);
  await expect(discord.select(host, message, [host, guest])).rejects.toThrow(NotOffered);
  const picked = (await receive(discord.select(host, message, [guest]))).interaction as UserSelectMenuInteraction;
  expect([picked.isUserSelectMenu(), picked.values, picked.users.first()?.id]).toEqual([true, [guest.id], guest.id]);
  expect(picked.members.first()).toMatchObject({ displayName: 'Nick' });
  await picked.deferUpdate();
  expect(discord.violations).toEqual([]);
});

test('a link button shows its address, and sends the bot nothing', async () => {
  const { discord, channel, host, text } = await inChannel();
  await text.send({ components: [{ type: 1, components: [{ type: 2, style: 5, label: 'Go', url: text.url }] }] });
  const [message] = discord.messages(channel);
  expect(message.buttons).toEqual([{ label: 'Go', style: 5, disabled: false, url: text.url }]);
  await expect(discord.press(host, message, 'Go')).rejects.toThrow(NotOffered);
  expect(discord.violations).toEqual([]);
});
