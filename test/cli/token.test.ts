import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { RUNNING } from '../support/program.js';
import { expectRefusal, openHost } from './host.js';

const NO_TOKEN = { env: { DISCORD_TOKEN: undefined } };

async function atPrompt({ merels }) {
  const program = merels(['start'], { ...NO_TOKEN, terminal: true });
  await program.printed('Paste the token');
  return program;
}

it('says where to get a token, and exits, if there is no terminal', async () => {
  const { code, stderr } = await (await openHost()).merels(['start'], NO_TOKEN).exited;
  expect(stderr).toMatch(/discord.com\/developers\/applications.*DISCORD_TOKEN=/s);
  expect(code).toBe(1);
});

it('asks in a terminal without echo, and saves the token beside the other settings for its owner alone', async () => {
  const host = await openHost();
  const { token } = host.discord;
  const file = join(host.directory, '.env');
  writeFileSync(file, '# Mine\nDISCORD_TOKEN=\nDATABASE_PATH=games.db\n', { mode: 0o644 });
  const program = await atPrompt(host);
  program.type(` Bot ${token} \r`);
  await program.printed('Add it to a server');
  program.type('\x03');
  const { code, stdout } = await program.exited;
  expect([code, stdout]).toEqual([0, expect.stringContaining(RUNNING)]);
  for (const part of token.split('.')) expect(stdout).not.toContain(part);
  expect(readFileSync(file, 'utf8')).toBe(`DISCORD_TOKEN=${token}\n# Mine\nDATABASE_PATH=games.db\n`);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(existsSync(join(host.directory, 'games.db'))).toBe(true);
  await host.start(NO_TOKEN);
});

it.each([
  ['Ctrl-C', 'half\x03', 'No token was given.'],
  ['a wrong token', 'not-the-token\r', 'Discord rejected the token'],
])('saves nothing after %s at the prompt', async (_, keys, cause) => {
  const host = await openHost();
  const program = await atPrompt(host);
  program.type(keys);
  expect(await program.exited).toMatchObject({ code: 1, stdout: expect.stringContaining(cause) });
  expect(existsSync(join(host.directory, '.env'))).toBe(false);
});

it('refuses a wrong token without logging in', async () => {
  const { merels, discord } = await openHost();
  await expectRefusal(merels(['start'], { env: { DISCORD_TOKEN: 'not-the-token' } }), /Discord rejected the token/);
  expect(discord.requests).toHaveLength(1);
});
