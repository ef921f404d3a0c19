import { Routes, type UserContextMenuCommandInteraction } from 'discord.js';
import { expect, test } from 'vitest';
import { NotOffered } from '../../src/fake-discord/not-offered.js';
import { COMMANDS, connect } from './harness.js';

test("a command on a member's menu names its target", async () => {
  const { discord, client, channel, host, guest, receive } = await connect();
  const body = [...COMMANDS, { type: 2, name: 'Say hello' }, { type: 2, name: 'echo' }];
  await client.rest.put(Routes.applicationCommands(discord.botUser.id), { body });
  const { interaction, pending } = await receive<UserContextMenuCommandInteraction>(
    discord.userCommand(host, channel, 'Say hello', guest),
  );
  expect([interaction.isUserContextMenuCommand(), interaction.targetMember.displayName]).toEqual([true, 'Guest']);
  await interaction.reply('Hello');
  expect((await pending).message.origin.target).toBe(guest);
  expect(new Set(discord.commands().map(({ id }) => id)).size).toBe(body.length);
  await expect(discord.userCommand(host, channel, 'admin', guest)).rejects.toThrow(NotOffered);
  expect(discord.violations).toEqual([]);
});

test.each([
  ['a description', [{ type: 2, name: 'A', description: 'No' }]],
  [
    'a repeated name',
    [
      { type: 2, name: 'A' },
      { type: 2, name: 'A' },
    ],
  ],
  ['a sixteenth', Array.from({ length: 16 }, (_, index) => ({ type: 2, name: `A${index}` }))],
])("a member's menu refuses %s", async (_, body) => {
  const { discord, client } = await connect();
  await expect(client.rest.put(Routes.applicationCommands(discord.botUser.id), { body })).rejects.toMatchObject({
    code: 50035,
  });
});
