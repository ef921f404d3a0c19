import { type RateLimitData, RateLimitError, type ResponseLike } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { StandInOptions } from '../../src/fake-discord/stand-in.js';
import { connect, inChannel, postTo } from './harness.js';

/** The limits' clock stands still until `pass` moves it, and discord.js reports a 429 instead of waiting. */
async function withStoppedClock(options?: StandInOptions) {
  const setup = await inChannel(options);
  const { rest } = setup.client;
  let time = Math.ceil(performance.now()) + 1000;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => time);
  onTestFinished(() => clock.mockRestore());
  rest.options.rejectOnRateLimit = () => true;
  const responses: ResponseLike[] = [];
  rest.on('response', (_, response) => responses.push(response));

  /** Makes discord.js forget the headers that it has seen, as a restart would. */
  const forget = () => rest.handlers.clear();
  return { ...setup, responses, forget, pass: (ms: number) => (time += ms) };
}

test('a flood of requests meets the global rate limit', async () => {
  const { discord } = await connect();
  const headers = { authorization: `Bot ${discord.token}` };
  const ask = () => fetch(`${discord.url}/v10/users/@me`, { headers });
  const responses = await Promise.all(Array.from({ length: 300 }, ask));
  const limited = responses.find((response) => response.status === 429);
  expect(await limited?.json()).toMatchObject({ global: true });
});

test('a channel takes five messages in five seconds, and says so in its headers', async () => {
  const { discord, client, guild, channel, responses, forget, pass } = await withStoppedClock();
  for (let count = 0; count < 5; count++) await postTo(client, channel);
  expect(responses.map(({ headers }) => headers.get('x-ratelimit-remaining'))).toEqual(['4', '3', '2', '1', '0']);
  expect(Object.fromEntries(responses[0].headers)).toMatchObject({
    'x-ratelimit-limit': '5',
    'x-ratelimit-reset': expect.stringMatching(/^\d{10}(\.\d+)?$/),
    'x-ratelimit-reset-after': '5',
    'x-ratelimit-bucket': expect.any(String),
  });

  pass(2000);
  forget();
  await expect(postTo(client, channel)).rejects.toMatchObject({ limit: 5, scope: 'user', global: false });
  expect([responses[5].status, responses[5].headers.get('retry-after')]).toEqual([429, '3']);
  await postTo(client, discord.addChannel(guild));

  pass(3000);
  forget();
  await postTo(client, channel);
  expect(discord.messages(channel)).toHaveLength(6);
  expect(discord.violations).toEqual([]);
});

test('edits have a bucket of their own', async () => {
  const { discord, text, forget } = await withStoppedClock();
  const sent = await text.send('a');
  for (let count = 0; count < 5; count++) await sent.edit('b');
  forget();
  await expect(sent.edit('c')).rejects.toThrow(RateLimitError);
  expect(discord.current(sent)?.content).toBe('b');
});

test('a message over an hour old takes three edits in six seconds', async () => {
  let now = Date.now();
  const { discord, text, forget, pass } = await withStoppedClock({ now: () => now });
  const sent = await text.send('a');
  now += 61 * 60_000;
  for (let count = 0; count < 3; count++) await sent.edit('b');
  // The injected clock ages messages, and ends no window.
  now += 60_000;
  await expect(sent.edit('c')).rejects.toThrow(RateLimitError);
  expect(discord.requests.at(-1)).toMatchObject({ status: 429, code: 30046 });
  pass(6000);
  forget();
  expect((await sent.edit('d')).content).toBe('d');
});

test('the limits of routes can be turned off', async () => {
  const { text, responses } = await withStoppedClock({ routeLimits: false });
  for (let count = 0; count < 6; count++) await text.send('a');
  expect(responses.map(({ status, headers }) => [status, headers.has('x-ratelimit-limit')])).toEqual(
    Array(6).fill([200, false]),
  );
});

test('after a thread, the guild cools down', async () => {
  const { discord, guild, text, forget, pass } = await withStoppedClock({ routeLimits: false });
  discord.limitThreads(guild, { cooldownMs: 300_000 });
  await text.threads.create({ name: 'One' });
  pass(60_000);
  const refusal: RateLimitData = await text.threads.create({ name: 'Two' }).catch((error) => error);
  expect(refusal.retryAfter / 60_000).toBeCloseTo(4);
  pass(240_000);
  forget();
  expect((await text.threads.create({ name: 'Two' })).name).toBe('Two');
  expect(discord.violations).toEqual([]);
});
