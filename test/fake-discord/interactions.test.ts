import type {
  AutocompleteInteraction,
  ButtonInteraction,
  ChannelSelectMenuInteraction,
  ChatInputCommandInteraction as Slash,
  StringSelectMenuInteraction,
} from 'discord.js';
import { expect, test } from 'vitest';
import { NoResponse } from '../../src/fake-discord/interactions.js';
import { NotOffered } from '../../src/fake-discord/not-offered.js';
import { connect, slash } from './harness.js';

const button = (label: string) => ({ type: 1, components: [{ type: 2, style: 2, label, custom_id: `id:${label}` }] });
const picture = (text: string) => ({ attachment: Buffer.from(text), name: 'board.png', description: `Alt ${text}` });

test('options of every type reach discord.js resolved', async () => {
  const { discord, guild, channel, host, guest, receive } = await connect();
  guest.nicks[guild.id] = 'Nick';
  const file = { name: 'a game.txt', bytes: Buffer.from('1. d6') };
  const values = { text: 'hi', count: 3, private: true, user: guest, channel, file };
  const { interaction, pending } = await receive(discord.command(host, channel, 'echo', values));
  const { options } = interaction as Slash;
  expect([options.getString('text'), options.getInteger('count'), options.getBoolean('private')]).toEqual([
    'hi',
    3,
    true,
  ]);
  expect(options.getMember('user')).toMatchObject({ displayName: 'Nick' });
  expect(options.getChannel('channel')?.name).toBe('games');
  expect(await (await fetch(options.getAttachment('file', true).url)).text()).toBe('1. d6');
  await (interaction as Slash).reply('ok');
  expect(await pending).toMatchObject({ type: 4, message: { content: 'ok', ephemeral: false } });
  expect(discord.violations).toEqual([]);
});

test('a person can send only what the app offers', async () => {
  const { discord, channel, host, guest, receive } = await connect();
  for (const attempt of [
    () => discord.command(host, channel, 'nothing'),
    () => discord.command(host, channel, 'echo', { count: 9 }),
    () => discord.command(host, channel, 'echo', { tone: 'soft' }),
    () => discord.command(host, channel, 'echo', { colour: 'red' }),
    () => discord.command(host, channel, 'admin'),
    () => discord.command(host, channel, 'admin theme'),
    () => discord.command(guest, channel, 'admin theme', { name: 'oak' }),
    () => discord.command(host, discord.addDm(host, guest), 'admin theme', { name: 'oak' }),
    () => discord.command(discord.addUser('Plain', { installed: false }), discord.addDm(host, guest), 'echo'),
  ]) {
    await expect(attempt()).rejects.toThrow(NotOffered);
  }
  const { interaction } = await receive(
    discord.command(guest, channel, 'admin theme', { name: 'oak' }, { unchecked: true }),
  );
  expect(String(interaction)).toBe('/admin theme name:oak');
  expect(interaction.memberPermissions?.has('ManageGuild')).toBe(false);
});

test('each place sends its context, owners and permissions', async () => {
  const { discord, guild, channel, host, guest, receive } = await connect();
  const foreign = discord.addGuild({ hasBot: false, community: true, locale: 'de' });
  const places = [
    [channel, 0, guild.id, 'en-US'],
    [discord.addThread(channel), 0, guild.id, 'en-US'],
    [discord.addThread(discord.addChannel(guild, 'forum', 'forum')), 0, guild.id, 'en-US'],
    [discord.addChannel(foreign), 0, null, 'de'],
    [discord.addDm(host), 1, '0', null],
    [discord.addDm(host, guest), 2, null, null],
    [discord.addDm(host, guest, discord.addUser('Third')), 2, null, null],
  ] as const;
  for (const [place, context, guildId, guildLocale] of places) {
    const { interaction, pending } = await receive(discord.command(host, place, 'echo'));
    expect(interaction).toMatchObject({ context, guildLocale, channelId: place.id, user: { displayName: 'Host' } });
    expect(interaction.authorizingIntegrationOwners).toMatchObject({ guildId, userId: host.id });
    expect(interaction.appPermissions.has('AttachFiles')).toBe(true);
    await (interaction as Slash).reply({ components: [button('Go')], withResponse: true });
    const press = await receive(discord.press(guest, (await pending).message, 'Go'));
    await (press.interaction as ButtonInteraction).update('Gone');
    expect((await press.pending).message.content).toBe('Gone');
  }
  expect(discord.violations).toEqual([]);
});

test('an update replaces, keeps or piles up files as Discord does', async () => {
  const { discord, guest, receive, interaction, pending } = await slash();
  const embeds = [{ image: { url: 'attachment://board.png' } }];
  const sent = await interaction.reply({
    embeds,
    files: [picture('one')],
    components: [button('d6')],
    withResponse: true,
  });
  const { message: first } = await pending;
  expect(sent.resource?.message?.embeds[0].image?.url).toBe(first.files[0].url);

  const press = await receive(discord.press(guest, first, 'd6'));
  const pressed = press.interaction as ButtonInteraction;
  expect(pressed.customId).toBe('id:d6');
  await pressed.update({ files: [picture('two')], components: [button('a1')] });
  const { type, message } = await press.pending;
  expect([type, message.id, message.buttons[0].label]).toEqual([7, first.id, 'a1']);
  expect(message.files.map((file) => [String(file.bytes), file.description])).toEqual([['two', 'Alt two']]);

  await pressed.editReply('words only');
  expect(discord.current(first)?.files).toEqual(message.files);
  await pressed.editReply({ attachments: [{ id: message.files[0].id } as never], files: [picture('three')] });
  expect(discord.current(first)?.files).toHaveLength(2);
  expect((await receive(discord.press(guest, first, 'd6'))).interaction).toMatchObject({ customId: 'id:d6' });
  expect(discord.violations).toEqual([]);
  await expect(pressed.editReply({ attachments: [] })).rejects.toThrow('which is not attached');
});

test('only allowed mentions in the content of a new message ping', async () => {
  const { discord, host, guest, interaction, pending } = await slash();
  const content = `<@${host.id}> <@${guest.id}> @everyone`;
  const allowedMentions = { users: [guest.id] };
  await interaction.reply({ content, allowedMentions });
  expect((await pending).message.pinged).toEqual([guest.id]);
  await interaction.editReply({ content, allowedMentions });
  await interaction.followUp({ embeds: [{ description: content }], allowedMentions });
  await interaction.followUp({ content, allowedMentions, flags: 'Ephemeral' });
  await interaction.followUp({ content: `\`${content}\``, allowedMentions });
  expect(discord.pings(guest)).toHaveLength(1);
  const loud = await interaction.followUp({ content, allowedMentions: { parse: ['users', 'everyone'] } });
  expect(discord.current(loud)?.pinged).toEqual([host.id, guest.id, 'everyone']);
});

test('a deferred private reply stays private, and its token expires', async () => {
  let now = Date.now();
  const { discord, channel, host, guest, interaction, pending } = await slash({ now: () => now });
  await interaction.deferReply({ flags: 'Ephemeral' });
  const reply = await pending;
  expect(reply).toMatchObject({ type: 5, message: { loading: true } });
  await interaction.editReply({ content: 'done', components: [button('More')] });
  const message = await reply.settled();
  expect([discord.messages(channel, host), discord.messages(channel, guest)]).toEqual([[message], []]);
  await expect(discord.press(guest, message, 'More')).rejects.toThrow('cannot see');
  expect((await interaction.fetchReply()).content).toBe('done');
  await interaction.deleteReply();
  await expect(interaction.fetchReply()).rejects.toMatchObject({ code: 10008 });
  now += 15 * 60_000;
  await expect(interaction.followUp('late')).rejects.toMatchObject({ code: 50027 });
  expect(discord.violations).toEqual([]);
});

test('a late response is refused and recorded', async () => {
  const { discord, interaction, pending } = await slash({ deadlineMs: 50 });
  await expect(pending).rejects.toThrow(NoResponse);
  await expect(interaction.reply('late')).rejects.toMatchObject({ code: 10062 });
  expect(discord.violations).toEqual(['/echo had no response within 50 ms']);
});

test('there is one response, of a fitting type, before any follow-up', async () => {
  const { discord, client, interaction } = await slash();
  const respond = (body: object) =>
    client.rest.post(`/interactions/${interaction.id}/${interaction.token}/callback`, { body });
  await expect(interaction.webhook.send('early')).rejects.toMatchObject({ code: 10015 });
  await expect(respond({ type: 6 })).rejects.toMatchObject({ code: 50035 });
  await respond({ type: 5 });
  await expect(respond({ type: 5 })).rejects.toMatchObject({ code: 40060 });
  expect(discord.violations).toHaveLength(3);
});

test('autocomplete takes 25 choices and no more', async () => {
  const { discord, channel, host, receive } = await connect();
  const { interaction, pending } = await receive(discord.autocomplete(host, channel, 'echo', { count: 2, text: 'd' }));
  const asked = interaction as AutocompleteInteraction;
  expect(asked.options.getFocused(true)).toMatchObject({ name: 'text', value: 'd' });
  const choices = Array.from({ length: 26 }, (_, index) => ({ name: `n${index}`, value: `v${index}` }));
  await expect(asked.respond(choices)).rejects.toMatchObject({ code: 50035 });
  await asked.respond(choices.slice(1));
  expect((await pending).choices).toEqual(choices.slice(1));
});

test('string and channel menus', async () => {
  const { discord, channel, host, receive, interaction, pending } = await slash();
  const menus = [
    { type: 3, custom_id: 'theme', options: [{ label: 'Oak', value: 'oak' }] },
    { type: 8, custom_id: 'where', min_values: 0, max_values: 5 },
  ];
  await interaction.reply({ components: menus.map((menu) => ({ type: 1, components: [menu] })) });
  const { message } = await pending;
  const theme = await receive(discord.select(host, message, ['Oak']));
  expect(theme.interaction).toMatchObject({ customId: 'theme', values: ['oak'] });
  await (theme.interaction as StringSelectMenuInteraction).deferUpdate();
  expect(await theme.pending).toMatchObject({ type: 6, message: { id: message.id } });
  const where = await receive(discord.select(host, message, [channel]));
  expect([...(where.interaction as ChannelSelectMenuInteraction).channels.keys()]).toEqual([channel.id]);
  await expect(discord.select(host, message, ['Elm'])).rejects.toThrow(NotOffered);
  expect(discord.violations).toEqual([]);
});

test('a user-installed app cannot post unasked, and follows up five times', async () => {
  const { discord, client, host, receive } = await connect();
  const place = discord.addChannel(discord.addGuild({ hasBot: false, externalApps: false }));
  const { interaction, pending } = await receive(discord.command(host, place, 'echo'));
  const asked = interaction as Slash;
  await asked.reply('hello');
  expect((await pending).message.ephemeral).toBe(true);
  for (let count = 0; count < 5; count++) await asked.followUp('more');
  await expect(asked.followUp('more')).rejects.toMatchObject({ code: 40094 });
  await expect(client.rest.post(`/channels/${place.id}/messages`, { body: {} })).rejects.toMatchObject({ code: 50001 });
});

test('without history, files keep their size but not their bytes', async () => {
  const { discord, interaction, pending } = await slash({ history: false });
  await interaction.reply({ files: [picture('12345')] });
  const [file] = (await pending).message.files;
  expect([file.size, file.bytes.length, discord.requests.length, discord.files.size]).toEqual([5, 0, 0, 0]);
});

test.each([
  [4, false],
  [4, true],
  [5, false],
  [5, true],
])('a response of type %i reports its message when asked, with private %s', async (type, ephemeral) => {
  const { interaction, pending } = await slash();
  const options = { flags: ephemeral ? 64 : undefined, withResponse: true } as const;
  const result = await (type === 4 ? interaction.reply({ ...options, content: 'a' }) : interaction.deferReply(options));
  const { id } = (await pending).message;
  expect(result.interaction).toMatchObject({
    responseMessageId: id,
    responseMessageEphemeral: ephemeral,
    responseMessageLoading: type === 5,
  });
  expect(result.resource).toMatchObject({ type, message: type === 4 ? { id } : null });
});
