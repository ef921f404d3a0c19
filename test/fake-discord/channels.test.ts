import type { TextChannel } from 'discord.js';
import { expect, test } from 'vitest';
import { connect } from './harness.js';

async function inChannel() {
  const setup = await connect();
  return { ...setup, text: setup.client.channels.cache.get(setup.channel.id) as TextChannel };
}

test('a message is sent, edited and deleted', async () => {
  const { discord, channel, text } = await inChannel();
  const sent = await text.send('one');
  await sent.edit('two');
  await sent.reply('answer');
  expect(discord.messages(channel)).toMatchObject([{ content: 'two' }, { replyTo: sent.id }]);
  await sent.delete();
  await expect(sent.edit('three')).rejects.toMatchObject({ code: 10008 });
  discord.deleteChannel(channel);
  await expect(text.send('four')).rejects.toMatchObject({ code: 10003 });
  expect(discord.violations).toEqual([]);
});

test('permissions are enforced, and discord.js learns of a change', async () => {
  const { discord, channel, text, next } = await inChannel();
  discord.revoke(channel, 'AttachFiles');
  await next('channelUpdate');
  expect(text.permissionsFor(discord.botUser.id)?.missing(['AttachFiles', 'SendMessages'])).toEqual(['AttachFiles']);
  const files = [{ attachment: Buffer.from('a'), name: 'a.png' }];
  await expect(text.send({ files })).rejects.toMatchObject({ code: 50013 });
  discord.grant(channel, 'AttachFiles');
  await text.send({ files });
  discord.revoke(channel, 'ViewChannel');
  await expect(text.send('a')).rejects.toMatchObject({ code: 50001 });
});

test('threads start, archive and lock', async () => {
  const { discord, text } = await inChannel();
  const opener = await text.send('opener');
  const thread = await opener.startThread({ name: 'From a message' });
  expect(thread.id).toBe(opener.id);
  expect((await text.threads.create({ name: 'Alone' })).parentId).toBe(text.id);
  const place = await discord.waitFor(() => discord.channels.get(thread.id));
  const sent = await thread.send('a');
  discord.archive(place);
  await expect(sent.edit('b')).rejects.toMatchObject({ code: 50083 });
  await thread.send('opens it again');
  await sent.edit('b');
  discord.archive(place, { locked: true });
  await expect(sent.edit('c')).rejects.toMatchObject({ code: 160005 });
  await expect(thread.send('c')).rejects.toMatchObject({ code: 160005 });
  expect(discord.violations).toEqual([]);
});

test.each(['rate-limit', 'server-error', 'slow', 'slow-response', 'lost-request'] as const)(
  'a message arrives once despite a fault: %s',
  async (kind) => {
    const { discord, channel, text } = await inChannel();
    const fault = discord.inject({ kind, route: 'createMessage', ms: 20 });
    await text.send('a');
    expect([fault.hits, discord.messages(channel).length]).toEqual([1, 1]);
    expect(discord.requests.map((request) => request.fault).filter(Boolean)).toEqual([kind]);
  },
);

test('a lost response doubles a message, unless it has a nonce', async () => {
  const { discord, channel, text } = await inChannel();
  discord.inject({ kind: 'lost-response' });
  await text.send('twice');
  discord.inject({ kind: 'lost-response' });
  await text.send({ content: 'once', nonce: 'n', enforceNonce: true });
  expect(discord.messages(channel).map((message) => message.content)).toEqual(['twice', 'twice', 'once']);
});

test("a repeat that a lost response caused is refused, but is not the bot's violation", async () => {
  const { discord, channel, host, receive } = await connect();
  discord.inject({ kind: 'lost-response', route: 'callback' });
  const { interaction, pending } = await receive(discord.command(host, channel, 'echo'));
  await expect(interaction.isRepliable() && interaction.reply('a')).rejects.toMatchObject({ code: 40060 });
  expect((await pending).message.content).toBe('a');
  expect(discord.violations).toEqual([]);
});

test('a flood of requests meets the global rate limit', async () => {
  const { discord } = await connect();
  const headers = { authorization: `Bot ${discord.token}` };
  const ask = () => fetch(`${discord.url}/v10/users/@me`, { headers });
  const responses = await Promise.all(Array.from({ length: 300 }, ask));
  const limited = responses.find((response) => response.status === 429);
  expect(await limited?.json()).toMatchObject({ global: true });
});
