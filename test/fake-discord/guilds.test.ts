import type { ChatInputCommandInteraction as Slash } from 'discord.js';
import { expect, test } from 'vitest';
import { NotOffered } from '../../src/fake-discord/not-offered.js';
import { connect, newClient, newStandIn, postTo } from './harness.js';

test('a guild can have the commands and no bot user, until it invites one', async () => {
  const { discord, client, receive, next } = await connect();
  const guild = discord.addGuild({ hasBot: false, hasCommands: true, externalApps: false });
  const channel = discord.addChannel(guild);
  const admin = discord.addUser('Admin', { manager: true, installed: false });
  const { interaction, pending } = await receive(discord.command(admin, channel, 'admin theme', { name: 'oak' }));
  const asked = interaction as Slash;
  expect(asked.authorizingIntegrationOwners).toMatchObject({ guildId: guild.id, userId: null });
  expect([asked.guildId, asked.guild]).toEqual([guild.id, null]);
  await asked.reply('hello');
  expect((await pending).message.ephemeral).toBe(false);
  for (let count = 0; count < 6; count++) await asked.followUp('more');
  await expect(postTo(client, channel)).rejects.toMatchObject({ status: 403, code: 50001 });

  discord.inviteBot(guild);
  expect(await next('guildCreate')).toMatchObject({ id: guild.id });
  await postTo(client, channel);
  expect(discord.violations).toEqual([]);
});

test('a login lists only the guilds that have the bot user', async () => {
  const discord = await newStandIn();
  const withBot = discord.addGuild();
  discord.addGuild({ hasBot: false, hasCommands: true });
  const client = newClient(discord);
  await Promise.all([new Promise((resolve) => client.once('clientReady', resolve)), client.login(discord.token)]);
  expect([...client.guilds.cache.keys()]).toEqual([withBot.id]);
});

test('the commands go with the bot, unless they are kept', async () => {
  const { discord, client, guild, channel, receive, next } = await connect();
  const user = discord.addUser('Plain', { installed: false });
  discord.removeBot(guild, { keepCommands: true });
  await next('guildDelete');
  const { interaction } = await receive(discord.command(user, channel, 'echo'));
  expect(interaction.authorizingIntegrationOwners.guildId).toBe(guild.id);
  await expect(postTo(client, channel)).rejects.toMatchObject({ code: 50001 });
  discord.inviteBot(guild);
  discord.removeBot(guild);
  await expect(discord.command(user, channel, 'echo')).rejects.toThrow(NotOffered);
});

test.each([
  [false, 'en-US', []],
  [true, 'de', ['COMMUNITY']],
])('with community %s, a German guild reports %s', async (community, locale, features) => {
  const { discord, host, receive } = await connect();
  const channel = discord.addChannel(discord.addGuild({ community, locale: 'de' }));
  const { interaction } = await receive(discord.command(host, channel, 'echo'));
  expect(interaction).toMatchObject({ guildLocale: locale, guild: { preferredLocale: locale, features } });
});
