import { once } from 'node:events';
import { GatewayIntentBits } from 'discord.js';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { NoResponse } from '../../src/fake-discord/interactions.js';
import { connect, newClient, newStandIn } from './harness.js';

test('a wrong token gets 401 and 4004', async () => {
  const discord = await newStandIn();
  await expect(newClient(discord).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  const socket = new WebSocket(discord.url.replace('http', 'ws'));
  await once(socket, 'message');
  socket.send(JSON.stringify({ op: 2, d: { token: 'wrong', intents: 1 } }));
  expect((await once(socket, 'close'))[0]).toBe(4004);
});

test('a privileged intent gets 4014', async () => {
  const discord = await newStandIn();
  const client = newClient(discord, [GatewayIntentBits.MessageContent]);
  await expect(client.login(discord.token)).rejects.toThrow('disallowed intents');
  expect(discord.violations).toEqual(['gateway: asked for a privileged intent']);
});

test('a web page cannot reach it', async () => {
  const discord = await newStandIn();
  const headers = { authorization: `Bot ${discord.token}`, origin: 'https://example.com' };
  expect((await fetch(`${discord.url}/v10/users/@me`, { headers })).status).toBe(403);
});

test('guilds are routed to shards by id', async () => {
  const { discord, host, receive } = await connect({ shards: 2 });
  for (const shard of [0, 1]) {
    const guild = discord.addGuild({ shard });
    expect(Number((BigInt(guild.id) >> 22n) % 2n)).toBe(shard);
    const { interaction } = await receive(discord.command(host, discord.addChannel(guild), 'echo'));
    expect(interaction.guild?.shardId).toBe(shard);
  }
  expect(discord.gateway.logins).toBe(2);
});

test.each(['drop', 'silence'] as const)('after a %s, a resume replays what was missed', async (fault) => {
  const { discord, channel, host, receive } = await connect({ heartbeatMs: fault === 'drop' ? 41_250 : 300 });
  discord.gateway[fault]();
  expect(discord.gateway.connected).toBe(false);
  const { interaction } = await receive(discord.command(host, channel, 'echo', { text: 'missed' }));
  expect(String(interaction)).toBe('/echo text:missed');
  expect(discord.gateway.logins).toBe(1);
  expect(discord.gateway.resumes).toBeGreaterThan(0);
});

test('without a resume, what was missed is lost and the bot logs in again', async () => {
  const { discord, channel, host, next } = await connect({ deadlineMs: 50 });
  discord.gateway.cutOff({ resume: false });
  await expect(discord.command(host, channel, 'echo')).rejects.toThrow(NoResponse);
  discord.gateway.restore();
  await Promise.all([discord.ready(), next('shardReady')]);
  expect(discord.gateway).toMatchObject({ logins: 2, resumes: 0 });
  expect(discord.violations).toEqual([]);
});

test('an event can arrive twice', async () => {
  const { discord, client, channel, host, receive } = await connect();
  const ids: string[] = [];
  client.on('interactionCreate', ({ id }) => void ids.push(id));
  discord.gateway.repeatNext();
  const { interaction } = await receive(discord.command(host, channel, 'echo'));
  await expect.poll(() => ids).toEqual([interaction.id, interaction.id]);
});

test('discord.js tells an outage from a removal', async () => {
  const { discord, guild, next } = await connect();
  for (const [happen, event] of [
    [discord.startOutage, 'guildUnavailable'],
    [discord.endOutage, 'guildAvailable'],
    [discord.removeBot, 'guildDelete'],
    [discord.inviteBot, 'guildCreate'],
  ] as const) {
    happen(guild);
    expect(await next(event)).toMatchObject({ id: guild.id });
  }
});
