import { once } from 'node:events';
import { type IncomingMessage, type RequestOptions, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { startSite } from '../../src/demo/site.js';
import { connect } from '../fake-discord/harness.js';

async function open() {
  const setup = await connect();
  const { discord, guild, host, guest } = setup;
  const demo = { discord, guild, players: [host, guest], starters: [], locales: ['en-US', 'de'] };
  const site = await startSite(demo);
  onTestFinished(() => site.close());
  async function ask(path: string, options: RequestOptions = {}, body?: string) {
    const [response] = await once(request(site.url, { path, agent: false, ...options }).end(body), 'response');
    return response as IncomingMessage;
  }
  return { ...setup, demo, site, ask };
}

test('it answers only to its own host and origin', async () => {
  const { site, ask } = await open();
  const { hostname, port } = new URL(site.url);
  expect(hostname).toBe('127.0.0.1');
  expect((await ask('/', { headers: { host: `localhost:${port}` } })).statusCode).toBe(200);
  expect((await ask('/', { headers: { origin: site.url } })).headers['content-security-policy']).toContain(
    "default-src 'self'",
  );
  const foreign = [
    { host: `example.com:${port}` },
    { origin: 'https://example.com' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1' },
  ];
  for (const headers of foreign) {
    for (const [method, path] of [
      ['GET', '/'],
      ['GET', '/updates'],
      ['POST', '/act'],
    ]) {
      expect((await ask(path, { method, headers })).statusCode).toBe(403);
    }
  }
});

test('it serves no other file, and survives bad input', async () => {
  const { ask } = await open();
  for (const path of ['/../../package.json', '/page/../site.js', '/page/..%2fsite.js', '/files/1', '/missing.css']) {
    expect((await ask(path)).statusCode).toBe(404);
  }
  for (const body of ['{', 'null', '{"kind":"other"}']) {
    expect((await ask('/act', { method: 'POST' }, body)).statusCode).toBe(400);
  }
  expect((await ask('/act', { method: 'POST', headers: { 'content-length': 2 ** 30 } })).statusCode).toBe(413);
  expect((await ask('/')).statusCode).toBe(200);
});

test("a private message is never sent to another player's page", async () => {
  const { discord, channel, host, guest, receive, ask } = await open();
  const { interaction } = await receive(discord.command(host, channel, 'echo'));
  if (!interaction.isRepliable()) throw new Error('Expected a command');
  await interaction.reply({ content: 'secret one', flags: 'Ephemeral' });
  const stream = await ask(`/updates?player=${guest.id}`);
  await interaction.followUp({ content: 'secret two', flags: 'Ephemeral' });
  await interaction.followUp('public');
  let seen = '';
  for await (const chunk of stream) {
    seen += chunk;
    if (seen.includes('public')) break;
  }
  expect(seen).toContain('public');
  expect(seen).not.toContain('secret');
});

test('a busy port is no obstacle', async () => {
  const { demo, site } = await open();
  const second = await startSite(demo, Number(new URL(site.url).port));
  onTestFinished(() => second.close());
  expect(second.url).not.toBe(site.url);
  expect((await fetch(second.url)).status).toBe(200);
});

test('a language off the list, or a form that is not open, changes nothing', async () => {
  const { site, host } = await open();
  for (const action of [
    { kind: 'language', locale: 'xx' },
    { kind: 'submit', customId: 'paste', values: {} },
  ]) {
    const response = await fetch(`${site.url}/act`, { method: 'POST', body: JSON.stringify(action) });
    expect(await response.json()).toEqual({ problem: expect.any(String) });
  }
  expect(host.locale).toBe('en-US');
});
