import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PermissionsBitField } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { en, says } from '../support/messages.js';
import { logOf, RUNNING } from '../support/program.js';
import { closedAddress, expectRefusal, openHost } from './host.js';

describe('merels start refuses', () => {
  it('a bad setting, without repeating a token', async () => {
    const { merels, discord } = await openHost();
    await expectRefusal(merels(['start'], { apiUrl: discord.url.replace('http://', '') }), /DISCORD_API_URL must be/);
    const program = merels(['start'], { env: { DISCORD_TOKEN: `${discord.token} oops` } });
    await expectRefusal(program, /DISCORD_TOKEN holds a space/);
    expect((await program.exited).stderr).not.toContain(discord.token);
  });

  it('an API that cannot be reached', async () => {
    const { merels } = await openHost();
    await expectRefusal(merels(['start'], { apiUrl: await closedAddress() }), /could not connect.*ECONNREFUSED/);
  });

  it('a database that cannot be written, before it logs in', async () => {
    const { merels, discord } = await openHost();
    await expectRefusal(merels(['start'], { fileBlocks: 0 }), /database at data\/merels.db .* cannot be used/);
    expect(discord.requests).toEqual([]);
  });

  it('a second bot on the same database, and leaves the first one playing', async () => {
    const { merels, start, play, moves, discord } = await openHost();
    await start();
    await expectRefusal(merels(['start']), /Another Merels bot is already running/);
    await play('d6');
    expect([discord.gateway.logins, moves()]).toEqual([1, 'd6']);
  });
});

it.each([
  [4004, /Discord rejected the token/],
  [4014, /for good, with code 4014 \(DisallowedIntents\)/],
])('exits with the cause at gateway close code %i', async (code, cause) => {
  const { start, discord } = await openHost();
  const program = await start();
  discord.gateway.drop({ code, resume: false });
  await expectRefusal(program, cause);
  expect(discord.gateway.logins).toBe(1);
});

it('invites with the least permissions, and logs JSON that holds no token, whatever fails', async () => {
  const { start, play, discord, directory, channel, black } = await openHost();
  const thrower = join(directory, 'thrower.mjs');
  writeFileSync(thrower, "process.on('SIGUSR2', () => { throw new Error(process.env.DISCORD_TOKEN); });");
  const program = await start({ env: { NODE_OPTIONS: `--import=${pathToFileURL(thrower)}` } });
  program.signal('SIGUSR2');
  await program.printed('Uncaught error');
  await play('d6');
  for (const kind of ['server-error', 'lost-request']) discord.inject({ kind, times: 6 });
  discord.command(black, channel, 'move', { move: 'd2' }).catch(() => {});
  await program.printed('Discord did not take a message');
  const exit = await program.stop();
  expect([exit.code, exit.stderr]).toEqual([0, '']);

  const log = logOf(exit);
  for (const line of log) expect(Object.keys(line)).toEqual(expect.arrayContaining(['level', 'time', 'msg']));
  const tokens = discord.requests.flatMap(({ path }) => /([^/]+)\/callback$/.exec(path)?.[1] ?? []);
  expect(tokens).not.toEqual([]);
  for (const token of [discord.token, ...tokens]) expect(exit.stdout).not.toContain(token);

  const { permissions, ...rest } = Object.fromEntries(
    new URL(log.find(({ msg }) => msg === RUNNING).invite).searchParams,
  );
  expect(rest).toEqual({ client_id: discord.botUser.id, scope: 'bot applications.commands' });
  expect(new PermissionsBitField(BigInt(permissions)).toArray().sort()).toEqual([
    'AttachFiles',
    'CreatePublicThreads',
    'SendMessages',
    'SendMessagesInThreads',
    'ViewChannel',
  ]);
});

it('finishes what is in flight at SIGTERM', async () => {
  const { start, play, discord, channel, black } = await openHost();
  const program = await start();
  const before = await play('d6');
  const waiting = discord.inject({ kind: 'rate-limit', route: 'callback', times: Number.POSITIVE_INFINITY });
  const answer = discord.command(black, channel, 'move', { move: 'd2' });
  await discord.waitFor(() => waiting.hits > 0);
  program.signal('SIGTERM');
  await discord.waitFor(() => !discord.gateway.connected);
  // Tidying must then fall back on the bot's own token, which discord.js drops as it closes.
  discord.events.on('message', discord.expireTokens);
  waiting.times = 0;
  expect((await answer).message.content).toContain('`d2`');
  expect((await program.exited).code).toBe(0);
  expect(discord.current(before)).toBeUndefined();
});

it('keeps every button working through kill -9: a waiting removal, an offer and a challenge', async () => {
  const { start, play, run, press, moves, white, black } = await openHost();
  const program = await start();
  const mill = await play('a1 b2 d1 b4 g1');
  const offer = await run(white, 'draw');
  const challenge = await run(black, 'challenge');
  await program.stop('SIGKILL');

  await start();
  expect((await press(black, offer, en('buttons.decline'))).content).toMatch(says('offer.declined.draw'));
  await press(white, mill, 'b4');
  expect(moves()).toBe('a1 b2 d1 b4 g1xb4');
  expect((await press(white, challenge, en('buttons.accept'))).files).toHaveLength(1);
});

it('stays up on a full disk, says that nothing was saved, and goes on once there is room', async () => {
  const { start, play, run, moves, white, black } = await openHost();
  const first = await start();
  await play('d6 d2');
  await first.stop();

  const full = await start({ fileBlocks: 128 });
  const shown = ['d6', 'd2'];
  const planned = 'a1 a4 a7 g7 g4 g1 b2 b4 b6 f6 f4 f2 c3 c5'.split(' ');
  const next = () => run(shown.length % 2 ? black : white, 'move', { move: planned[0] });
  let answer = await next();
  for (; !answer.ephemeral; answer = await next()) shown.push(planned.shift());
  expect(answer.content).toMatch(says('problems.storage'));
  expect((await run(white, 'board')).content).toContain(`\`${shown.at(-1)}\``);
  expect(logOf(await full.stop())).toContainEqual(expect.objectContaining({ msg: 'The database refused a write' }));

  await start();
  expect(moves()).toBe(shown.join(' '));
  expect((await next()).ephemeral).toBe(false);
});
