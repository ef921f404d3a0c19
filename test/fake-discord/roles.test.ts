import { type ChatInputCommandInteraction, type RoleSelectMenuInteraction, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { NotOffered } from '../../src/fake-discord/not-offered.js';
import { connect, inChannel } from './harness.js';

test("an interaction tells a member's roles and permissions", async () => {
  const { discord, guild, channel, receive } = await connect();
  const user = discord.addUser('Watcher', { permissions: ['ManageEvents'] });
  const role = discord.addRole(guild, 'Arbiters', { permissions: ['ManageThreads'] });
  discord.giveRole(guild, user, role);
  const { interaction } = await receive<ChatInputCommandInteraction<'cached'>>(discord.command(user, channel, 'echo'));
  expect(interaction.member.roles.cache.map(({ name }) => name).sort()).toEqual(['@everyone', 'Arbiters']);
  expect(interaction.memberPermissions.missing(['ManageEvents', 'ManageThreads', 'ManageGuild'])).toEqual([
    'ManageGuild',
  ]);
});

test('a role menu sends the role, and offers @everyone too', async () => {
  const { discord, guild, host, text, receive } = await inChannel();
  const role = discord.addRole(guild, 'Players');
  const menu = discord.current(
    await text.send({ components: [{ type: 1, components: [{ type: 6, custom_id: 'role' }] }] }),
  );
  for (const [pick, name] of [
    [role, 'Players'],
    [guild.id, '@everyone'],
  ]) {
    const { interaction } = await receive<RoleSelectMenuInteraction>(discord.select(host, menu, [pick]));
    expect(interaction.roles.map((each) => each.name)).toEqual([name]);
  }
  await expect(discord.select(host, menu, [host])).rejects.toThrow(NotOffered);
});

test('a role is pinged if the message allows it, and it is mentionable or the bot may mention everyone', async () => {
  const { discord, guild, guest, host, text } = await inChannel();
  const [open, closed] = [true, false].map((mentionable) => discord.addRole(guild, 'Players', { mentionable }));
  const ping = async ({ id }, roles = [id]) =>
    discord.current(await text.send({ content: `<@&${id}>`, allowedMentions: { roles } })).pinged;
  discord.giveRole(guild, guest, open);
  expect([await ping(open), await ping(open, []), await ping(closed)]).toEqual([[open.id], [], []]);
  discord.grant(guild, 'MentionEveryone');
  expect(await ping(closed)).toEqual([closed.id]);
  discord.giveRole(guild, host, open);
  expect([discord.pings(guest).length, discord.pings(host).length]).toEqual([1, 0]);
});

test('the bot gives a role only with Manage Roles, below its own, and to a member', async () => {
  const { discord, client, guild, guest, host } = await connect();
  const [role, high, managed, gone] = [{}, { aboveBot: true }, { managed: true }, {}].map((options) =>
    discord.addRole(guild, 'Champion', options),
  );
  const give = ({ id }, user = guest) => client.rest.put(Routes.guildMemberRole(guild.id, user.id, id));
  await expect(give(role)).rejects.toMatchObject({ code: 50013 });
  discord.grant(guild, 'ManageRoles');
  discord.deleteRole(gone);
  discord.leave(guild, host);
  for (const each of [high, managed]) await expect(give(each)).rejects.toMatchObject({ code: 50013 });
  await expect(give(gone)).rejects.toMatchObject({ code: 10011 });
  await expect(give(role, host)).rejects.toMatchObject({ code: 10007 });
  await give(role);
  expect(await client.rest.get(Routes.guildMember(guild.id, guest.id))).toMatchObject({ roles: [role.id] });
  await client.rest.delete(Routes.guildMemberRole(guild.id, guest.id, role.id));
  expect(role.members.size).toBe(0);

  await discord.gateway.flush();
  const { cache } = client.guilds.cache.get(guild.id).roles;
  expect([role, high, managed, gone].map(({ id }) => cache.get(id)?.editable)).toEqual([true, false, false, undefined]);
  expect(discord.violations).toEqual([]);
});

test('discord.js works out who sees a channel as the stand-in does', async () => {
  const { discord, client, guild, channel, guest, host, receive } = await connect();
  const staff = discord.addRole(guild, 'Staff');
  const admin = discord.addUser('Admin');
  discord.giveRole(guild, host, staff);
  discord.giveRole(guild, admin, discord.addRole(guild, 'Admins', { permissions: ['Administrator'] }));
  const [forStaff, forGuest, notStaff] = [1, 2, 3].map(() => discord.addChannel(guild));
  discord.restrict(forStaff, staff);
  discord.restrict(forGuest, guest);
  discord.hide(notStaff, staff);
  const places = [forStaff, discord.addThread(forStaff), forGuest, notStaff];

  for (const [user, expected] of [
    [host, [true, true, false, false]],
    [guest, [false, false, true, true]],
    [admin, [true, true, true, true]],
  ]) {
    const { member } = (await receive(discord.command(user, channel, 'echo'))).interaction;
    expect(places.map(({ id }) => member.permissionsIn(id).has('ViewChannel'))).toEqual(expected);
    for (const [index, place] of places.entries()) {
      const acting = discord.command(user, place, 'echo');
      if (expected[index]) await receive(acting);
      else await expect(acting).rejects.toThrow(NotOffered);
    }
  }
  expect(client.channels.cache.get(forStaff.id).viewable).toBe(true);
});

test('a private thread is for its members, whom a mention brings in', async () => {
  const { discord, client, channel, guest, host, receive } = await connect();
  const thread = discord.addThread(channel);
  discord.restrict(thread, host);
  expect((await receive(discord.command(host, thread, 'echo'))).interaction.channel.type).toBe(12);
  await expect(discord.command(guest, thread, 'echo')).rejects.toThrow(NotOffered);
  await client.channels.cache
    .get(thread.id)
    .send({ content: `<@${guest.id}>`, allowedMentions: { users: [guest.id] } });
  expect((await receive(discord.command(guest, thread, 'echo'))).interaction.user.id).toBe(guest.id);
});
