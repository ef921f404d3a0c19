import type { ChatInputCommandInteraction as Slash } from 'discord.js';
import { expect, test } from 'vitest';
import { NoResponse } from '../../src/fake-discord/interactions.js';
import { connect, inChannel } from './harness.js';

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

test("a repeat that a lost response caused is refused, but is not the bot's violation", async () => {
  const { discord, channel, host, receive } = await connect();
  discord.inject({ kind: 'lost-response', route: 'callback' });
  const { interaction, pending } = await receive(discord.command(host, channel, 'echo'));
  await expect(interaction.isRepliable() && interaction.reply('a')).rejects.toMatchObject({ code: 40060 });
  expect((await pending).message.content).toBe('a');
  expect(discord.violations).toEqual([]);
});

test('a hang holds its requests until the faults are cleared', async () => {
  const { discord, client, channel, text } = await inChannel();
  const fault = discord.inject({ kind: 'hang' });
  const logged = discord.requests.length;
  const held = Promise.all([text.send('a'), client.rest.get('/users/@me')]);
  await discord.waitFor(() => fault.hits === 2);
  expect([discord.messages(channel).length, discord.requests.length]).toEqual([0, logged]);
  discord.clearFaults();
  await held;
  expect(discord.messages(channel)).toMatchObject([{ content: 'a' }]);
  expect(discord.requests.slice(logged)).toMatchObject(Array(2).fill({ fault: 'hang', status: 200 }));
});

test('a response that hangs past the deadline is too late', async () => {
  const { discord, channel, host, receive } = await connect({ deadlineMs: 50 });
  const fault = discord.inject({ kind: 'hang', route: 'callback', times: 1 });
  const { interaction, pending } = await receive(discord.command(host, channel, 'echo'));
  const response = (interaction as Slash).reply('a');
  await expect(pending).rejects.toThrow(NoResponse);
  await discord.waitFor(() => fault.hits);
  discord.clearFaults();
  await expect(response).rejects.toMatchObject({ code: 10062 });
  expect(discord.violations).toEqual([]);
});

test('an injected 401 is the answer to a bad token, so discord.js forgets its own', async () => {
  const { discord, text } = await inChannel();
  discord.inject({ kind: 'server-error', status: 401 });
  await expect(text.send('a')).rejects.toMatchObject({ status: 401, code: 0, message: '401: Unauthorized' });
  await expect(text.send('a')).rejects.toThrow('Expected token to be set');
});

test('an interaction may be shed during a fault, and not after it', async () => {
  const { discord, channel, host, text } = await inChannel({ deadlineMs: 20 });
  const ignored = () => expect(discord.command(host, channel, 'echo')).rejects.toThrow(NoResponse);
  discord.inject({ kind: 'server-error', route: 'getUser' });
  await ignored();
  const whileClearing = ignored();
  discord.clearFaults();
  await whileClearing;

  const spent = discord.inject({ kind: 'hang', times: 1 });
  const held = text.send('a');
  await discord.waitFor(() => spent.hits);
  await ignored();
  discord.clearFaults();
  await held;
  expect(discord.violations).toEqual([]);

  await ignored();
  expect(discord.violations).toHaveLength(1);
});
